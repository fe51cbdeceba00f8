-- One row per document of a row that ships: the positive at rank 0, then its negatives.
{{ config(materialized='view') }}

select
    config,
    question_id,
    shipped.split,
    shipped.position,
    choices.rank,
    choices.axis,
    choices.page_id,
    choices.first_line,
    choices.last_line,
    choices.answer_line,
    choices.line_count,
    choices.signature
from {{ ref('xbrl_rows') }} as shipped
inner join {{ ref('xbrl_choices') }} as choices using (config, question_id)
where shipped.is_kept and choices.rank is not null
