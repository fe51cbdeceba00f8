-- One row per subject, with the words by which `drops` tells a reader where to find it.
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
