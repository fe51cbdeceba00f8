-- One row per document of a row that ships: the positive at rank 0, then its negatives.
{{ config(materialized='view') }}

select
    config,
    question_id,
    shipped.split,
    choices.rank,
    choices.axis,
    -- Within a config, a document's first line settles its last.
    (cast(choices.page_id as bigint) << 32) + choices.first_line as document_key,
    choices.page_id,
    choices.first_line,
    choices.last_line,
    choices.answer_line,
    choices.line_count,
    choices.signature
from {{ ref('xbrl_rows') }} as shipped
inner join {{ ref('xbrl_choices') }} as choices using (config, question_id)
where shipped.is_kept and choices.rank is not null
