-- One row per distinct query, flagged if it found too few negatives.
with

queries as (select * from {{ ref('filing_queries') }}),

negatives as (select * from {{ ref('filing_negatives') }}),

counts as (
    select
        question_key,
        count(*) as negatives
    from negatives
    where is_kept
    group by question_key
)

select
    queries.* exclude (is_kept, is_repeated_query),
    coalesce(counts.negatives, 0) as negatives,
    coalesce(counts.negatives, 0) < {{ var('filings_min_negatives') }} as has_too_few_negatives,
    not has_too_few_negatives as is_kept
from queries
left join counts using (question_key)
where queries.is_kept
