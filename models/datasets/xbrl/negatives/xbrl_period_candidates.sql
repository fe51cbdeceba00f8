-- One row per candidate that shows a question's line for another period, nearest first.
with

questions as (
    select * from {{ ref('xbrl_questions') }}
    where is_kept
),

lines as (select * from {{ ref('xbrl_own_lines') }}),

others as (
    select
        questions.question_id,
        lines.page_id,
        lines.place,
        abs(date_diff('month', lines.ddate, questions.ddate)) as months_apart,
        case
            when months_apart = 0 then 'duration'
            when months_apart % 12 = 0 then 'fiscal_year'
            else 'quarter'
        end as axis,
        lines.qtrs != questions.qtrs and axis = 'quarter' as is_other_length
    from questions
    inner join lines using (company_id, statement_id, concept_id, slice_id)
    where
        case axis
            when 'duration' then lines.qtrs != questions.qtrs
            when 'fiscal_year' then lines.qtrs = questions.qtrs and months_apart <= 36
            else months_apart <= 15
        end
),

nearest as (
    select
        question_id,
        axis,
        is_other_length,
        min(
            (months_apart, page_id, place),
            {{ var('xbrl_period_negatives') + var('xbrl_spare_candidates') }}
        ) as found
    from others
    group by all
),

-- The axes take turns. A period that differs in both its end and its length, such as the year
-- before a first quarter, is the easiest to tell apart and comes last.
turns as (
    select
        question_id,
        axis,
        unnest(found) as candidate,
        if(is_other_length, 1000, 0) + generate_subscripts(found, 1) * 10
        + list_position(['fiscal_year', 'duration', 'quarter'], axis) as turn
    from nearest
)

select
    question_id,
    axis,
    candidate[2] as page_id,
    candidate[3] as place,
    row_number() over (partition by question_id order by turn) as preference
from turns
qualify preference <= {{ var('xbrl_period_negatives') + var('xbrl_spare_candidates') }}
