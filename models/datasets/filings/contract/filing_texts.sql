-- One row per document that ships, as text. It is a view, so that each chunk is stored once.
{{ config(materialized='view') }}

with

documents as (select * from {{ ref('filing_documents') }}),

chunks as (select * from {{ ref('chunks') }})

select
    'default' as config,
    documents.document_key,
    concat_ws(
        chr(10),
        documents.header_line,
        if(documents.has_spaces, replace(chunks.text, ' | ', ' '), chunks.text)
    ) as text,
    documents.cik,
    documents.chunk_id as document_id,
    documents.in_corpus
from documents
inner join chunks using (chunk_key)
where documents.is_first
