-- One row per positive, cut after its answer line.
{{ config(materialized='view') }}

select
    documents.config,
    documents.question_id as row_key,
    1 as positive,
    {{ document_text('header', 'lines', 'first_line', 'answer_line') }} as text
from {{ ref('xbrl_row_documents') }} as documents
inner join {{ ref('xbrl_page_texts') }} using (page_id)
where documents.rank = 0
