-- One row per page, under the name of its column.
{{ config(materialized='view') }}

select
    pages.page_id,
    pages.is_benchmark_year,
    columns.subject
from {{ ref('xbrl_pages') }} as pages
inner join {{ ref('xbrl_named_columns') }} as columns
    using (filing_id, report, ddate, qtrs, slice_id)
