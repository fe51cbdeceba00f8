-- How much each reason dropped, as a share of what reached its stage, with an example. The example
-- comes from the stage's first 50,000 drops; `drop_examples` searches them all.
-- parameter dataset = all: the name of one dataset
with

examples as (
    select
        dataset, stage, reason,
        arg_min(concat_ws(e'\n', subject, left(detail, 200)), hash(subject, detail)) as example
    from first_drops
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
