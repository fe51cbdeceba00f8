-- One row per safe candidate, with its place among its row's negatives. A look-alike and a chunk of
-- another filing come first, in either order, since many trainers take only the first few.
with

candidates as (select * from {{ ref('filing_candidates') }}),

queries as (select * from {{ ref('filing_queries') }}),

mined as (select * from {{ ref('filing_similarities') }}),

ranked as (
    select
        candidates.question_key,
        candidates.chunk_key,
        candidates.axis,
        queries.lot,
        candidates.axis in ('period', 'company') as is_other_filing,
        row_number() over (
            partition by question_key, if(is_other_filing, candidates.axis, '')
            -- The similarity is null unless the var `miner` names a model.
            order by mined.similarity desc, candidates.hardness desc, candidates.chunk_key
        ) as axis_rank
    from candidates
    inner join queries using (question_key)
    left join mined using (question_key, chunk_key)
    where candidates.is_safe
),

-- Among the chunks of other filings, periods and peers take turns.
turns as (
    select
        *,
        row_number() over (
            partition by question_key, is_other_filing
            order by axis_rank, (axis = 'period') = ({{ redraw('lot', 10) }} < 0.5), chunk_key
        ) as turn
    from ranked
)

-- After the first two, a chunk of another filing follows every third look-alike.
select
    question_key,
    chunk_key,
    axis,
    row_number() over (
        partition by question_key
        order by case
            when not is_other_filing then turn
            when turn > 1 then 3 * turn - 2.5
            when {{ redraw('lot', 11) }} < {{ var('filings_other_first_share') }} then 0.5
            else 1.5
        end
    ) as rank,
    rank <= {{ var('filings_max_negatives') }} as is_kept
from turns
