-- One row per passage that ships, as a positive or a negative.
with

asked as (
    select passage_id as positive_id from {{ ref('item_outcomes') }}
    where is_kept
),

shipped as (
    select positive_id as passage_id from asked
    union
    select passage_id from {{ ref('item_negatives') }}
    semi join asked using (positive_id)
    where is_kept or is_extra_positive
)

select
    passage_id,
    filing_id,
    filings.cik,
    concat_ws(': ', 'Item ' || passages.item, passages.heading) as label,
    {{ item_document() }} as text,
    {{ text_key('md5_number(text)') }} as document_key
from {{ ref('item_passages') }} as passages
semi join shipped using (passage_id)
inner join {{ ref('item_filings') }} as filings using (filing_id)
