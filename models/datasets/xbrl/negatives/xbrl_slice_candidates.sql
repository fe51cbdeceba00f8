-- One row per candidate that shows a question's line and period for the total, or another slice.
{% set wanted = var('xbrl_slice_negatives') + var('xbrl_spare_candidates') %}
with

questions as (
    select * from {{ ref('xbrl_questions') }}
    where is_kept
),

lines as (select * from {{ ref('xbrl_own_lines') }}),

slices as (select * from {{ ref('xbrl_slices') }}),

-- A fund has thousands of slices, and pairing them all would be slow. The largest few on each axis
-- serve as negatives for the rest.
siblings as (
    select
        lines.*,
        coalesce(slices.axes, '') as axes,
        coalesce(slices.axis_count, 0) as axis_count
    from lines
    semi join questions using (company_id, statement_id, concept_id, ddate, qtrs)
    left join slices using (spelling_id)
    qualify row_number() over (
        partition by
            lines.company_id, lines.statement_id, lines.concept_id, lines.ddate, lines.qtrs, axes
        order by abs(lines.value) desc, lines.page_id, lines.place
    ) <= 2 * {{ wanted }}
),

others as (
    select
        questions.question_id,
        questions.lot,
        siblings.page_id,
        min(siblings.place) as place,
        siblings.axis_count,
        siblings.axes = slices.axes as is_same_axis
    from questions
    inner join siblings using (company_id, statement_id, concept_id, ddate, qtrs)
    left join slices on questions.spelling_id = slices.spelling_id
    where siblings.members_id != questions.members_id
    group by all
)

select
    question_id,
    'segment' as axis,
    page_id,
    place,
    row_number() over (
        partition by question_id
        order by
            axis_count > 0, is_same_axis desc, axis_count, {{ redraw('lot', 'page_id') }}, page_id
    ) as preference
from others
qualify preference <= {{ wanted }}
