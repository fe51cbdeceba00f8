-- One row per subject: where a reader finds it, for the ledger.
{{ config(materialized='view') }}

select
    passage_id,
    {{ content_id(['filing_id', 'position', 'heading']) }} as row_id,
    concat(
        company, ' FY', fiscal_year, ', Item ', item, ': ', left(heading, 120),
        ' (', source_file, ', section ', position, ')'
    ) as subject
from {{ ref('item_subjects') }}
inner join {{ ref('item_filings') }} using (filing_id)
