-- One row per document that ships, as text. It is a view, so that each chunk is stored once.
{{ config(materialized='view') }}

select
    'default' as config,
    documents.document_key,
    concat_ws(
        e'\n', documents.header_line, if(documents.has_spaces, replace(chunks.text, ' | ', ' '), chunks.text)
    ) as text,
    documents.cik,
    documents.chunk_id as document_id,
    documents.in_corpus
from {{ ref('filing_documents') }} as documents
inner join {{ ref('chunks') }} as chunks using (chunk_key)
