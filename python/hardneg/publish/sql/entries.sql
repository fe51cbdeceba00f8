-- One row per thing to put in a batch: each row, and each n-tuple, which takes one positive of a row.
-- Leaving n-tuples out moves every later one, so they have an order of their own.
with

keyed as not materialized (
    select
        published.dataset,
        published.split,
        published.shuffled,
        published.row_id,
        row_keys.*
    from published
    inner join row_keys using (config, row_key)
),

ntuples as (
    select
        * replace (
            [unnest(positives)] as positives, negatives[:getvariable('negatives')] as negatives
        ),
        generate_subscripts(positives, 1) as positive
    from keyed
    where getvariable('wants_ntuples') and not list_contains(getvariable('shortened'), config)
)

select
    *,
    'triplets' as layout,
    0 as positive,
    false as is_short,
    false as is_cut_off
from keyed
union all by name
select
    *,
    'ntuples' as layout,
    len(negatives) < getvariable('negatives') as is_short,
    coalesce(tokens > getvariable('token_limit'), false) as is_cut_off
from ntuples
left join answer_tokens using (config, row_key, positive)
