-- One row per document of a row that ships, as text. It is a view: pages are stored once.
{{ config(materialized='view') }}

select
    documents.*,
    texts.header,
    texts.lines[documents.answer_line] as answer_text,
    {{ document_text('header', 'lines', 'first_line', 'last_line') }} as text
from {{ ref('xbrl_row_documents') }} as documents
inner join {{ ref('xbrl_page_texts') }} as texts using (page_id)
