-- One row per query and shipped document that answers it, or may, in any layout.
select
    'default' as config,
    shipped.row_id as row_key,
    documents.document_key,
    withheld.is_certain
from {{ ref('filing_withheld') }} as withheld
inner join {{ ref('filing_rows') }} as shipped using (question_key)
inner join {{ ref('filing_documents') }} as documents using (chunk_key)
where withheld.may_answer and shipped.is_kept
