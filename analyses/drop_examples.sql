-- The first things found that one reason dropped.
-- parameter reason: as `drops_by_reason` names it
-- parameter dataset = all: the name of one dataset
-- parameter rows = 10: how many to show
select error('No reason is named ' || getvariable('reason') || '. See the table drop_reasons.')
where getvariable('reason') not in (select reason from drop_reasons);

select dataset, stage, row_id, subject, detail
from drops
where reason = getvariable('reason') and lower(getvariable('dataset')) in ('all', dataset)
limit cast(getvariable('rows') as integer);
