-- One row per line that a page shows for its own period and slice. The candidate models search
-- these to find an asked line on other pages.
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
