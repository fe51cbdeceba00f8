-- One row per query and shipped document that answers it, or may, in any layout.
with

withheld as (select * from {{ ref('filing_withheld') }}),

shipped as (select * from {{ ref('filing_rows') }}),

documents as not materialized (select * from {{ ref('filing_documents') }}),

chunks as (select * from {{ ref('filing_chunk_traits') }}),

answering as (
    select
        shipped.row_id,
        chunk_key,
        chunks.text_hash,
        withheld.is_certain
    from withheld
    inner join shipped using (question_key)
    inner join chunks using (chunk_key)
    where withheld.may_answer and shipped.is_kept
),

-- A document with no header answers by its text alone, whichever filing it is from.
answers as (
    select
        answering.row_id,
        documents.document_key,
        answering.is_certain
    from answering
    inner join documents using (chunk_key)
    union all
    select
        answering.row_id,
        documents.document_key,
        false as is_certain
    from answering
    inner join documents on answering.text_hash = documents.shared_hash
    where documents.is_first
)

select
    'default' as config,
    row_id as row_key,
    document_key,
    bool_or(is_certain) as is_certain
from answers
group by row_id, document_key
