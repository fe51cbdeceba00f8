-- How much each reason dropped, as a share of what reached its stage, with an example. An XBRL
-- example comes from its stage's first 50,000 drops; `drop_examples` searches them all.
-- parameter dataset = all: xbrl, items, finqa, tatqa or mix
with

looked_at as (
    select * from drops where dataset != 'xbrl'
    union all
    select * from drops
    where
        dataset = 'xbrl'
        and stage not in ('facts', 'columns', 'sampling', 'queries', 'negatives', 'rows')
    union all
    (select * from drops where dataset = 'xbrl' and stage = 'facts' limit 50000)
    union all
    (select * from drops where dataset = 'xbrl' and stage = 'columns' limit 50000)
    union all
    (select * from drops where dataset = 'xbrl' and stage = 'sampling' limit 50000)
    union all
    (select * from drops where dataset = 'xbrl' and stage = 'queries' limit 50000)
    union all
    (select * from drops where dataset = 'xbrl' and stage = 'negatives' limit 50000)
    union all
    (select * from drops where dataset = 'xbrl' and stage = 'rows' limit 50000)
),

examples as (
    select
        dataset, stage, reason,
        arg_min(concat_ws(e'\n', subject, left(detail, 200)), hash(subject, detail)) as example
    from looked_at
    where lower(getvariable('dataset')) in ('all', dataset)
    group by all
)

select
    dataset,
    stage,
    reason,
    counts.dropped,
    round(100 * counts.dropped / funnel.entered, 1) as percent,
    counts.explanation,
    examples.example
from drop_counts as counts
inner join funnel using (dataset, stage)
left join examples using (dataset, stage, reason)
where lower(getvariable('dataset')) in ('all', dataset)
order by dataset, funnel.position, counts.dropped desc, reason;
