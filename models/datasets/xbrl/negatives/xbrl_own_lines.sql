-- One row per line that a page shows for its own period and slice: where "the same line" is found.
{{ config(materialized='view') }}

select
    pages.company_id,
    pages.statement_id,
    pages.ddate,
    pages.qtrs,
    pages.slice_id,
    cells.*
from {{ ref('xbrl_cells') }} as cells
inner join {{ ref('xbrl_pages') }} as pages using (page_id)
where cells.is_own
