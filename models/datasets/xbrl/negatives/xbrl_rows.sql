-- One row per question in a config, with a flag for each rule that can drop it.
with

choices as (select * from {{ ref('xbrl_choices') }}),

questions as (select * from {{ ref('xbrl_questions') }}),

companies as (select * from {{ ref('xbrl_companies') }}),

counted as (
    select
        config,
        question_id,
        max(rank) as negatives
    from choices
    group by all
),

flagged as (
    select
        counted.*,
        companies.split,
        questions.lot,
        counted.negatives < {{ var('xbrl_min_negatives') }} as has_too_few_negatives,
        not has_too_few_negatives and row_number() over (
            partition by counted.config, has_too_few_negatives order by questions.queue_place
        ) > {{ var('xbrl_rows') }} as is_over_row_cap
    from counted
    inner join questions using (question_id)
    inner join companies using (company_id)
)

select
    * exclude (lot),
    not has_too_few_negatives and not is_over_row_cap as is_kept,
    row_number() over (
        partition by config, split, is_kept order by {{ redraw('lot', 7) }}, question_id
    ) - 1 as position
from flagged
