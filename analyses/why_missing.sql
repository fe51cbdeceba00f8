-- Why a company, filing or row is missing: every reason that dropped a part of it, stage by stage,
-- and then how many of its rows shipped. No line at all means that the input does not hold it.
-- parameter text: a CIK, or part of a name, accession number, file name, row id or query
create or replace temp table names (name varchar);
create or replace temp table shipped (dataset varchar, label varchar, query varchar);

-- dataset: xbrl
insert into names
select distinct lower(name) from xbrl_filings
where cik = try_cast(getvariable('text') as bigint);

-- dataset: items
insert into names
select distinct lower(company) from item_filings
where cik = try_cast(getvariable('text') as bigint);

insert into names
select lower(trim(getvariable('text')))
where not exists (select 1 from names);

-- dataset: xbrl
insert into shipped
select 'xbrl', concat_ws(' | ', filings.name, filings.adsh, facts.row_id), facts.query
from xbrl_rows
inner join xbrl_question_facts as facts using (question_id)
inner join xbrl_filings as filings on facts.meta_adsh = filings.adsh
where xbrl_rows.is_kept;

-- dataset: items
insert into shipped
select 'items', concat_ws(' | ', company, source_file, row_id), query
from item_outcomes
inner join item_filings using (filing_id)
where is_kept;

-- dataset: finqa
insert into shipped
select 'finqa', concat_ws(' | ', meta_record_id, meta_page, row_id), query from finqa_triplets;

-- dataset: tatqa
insert into shipped
select 'tatqa', concat_ws(' | ', meta_record_id, meta_page, row_id), query from tatqa_triplets;

with

-- A negative's subject and detail are another row's business, unless that row is the one sought.
things as (
    select
        dataset, stage, reason, subject as example,
        lower(concat_ws(' | ', subject, row_id, if(grain = 'row', detail, null))) as label
    from drops
    union all
    select dataset, null, 'shipped', query, lower(label || ' | ' || query)
    from shipped
),

found as (
    select dataset, stage, reason, count(*) as count, min(example) as example
    from things
    semi join names on contains(things.label, names.name)
    group by all
)

select dataset, stage, reason, count, explanation, example
from found
left join funnel using (dataset, stage)
left join drop_reasons using (dataset, reason)
order by dataset, position, count desc, reason;
