-- One row per fact that could be asked for, and whether it is drawn. Wording a query and finding
-- its negatives are the costly steps, so each filing passes on only a little more than its share.
{{ config(materialized='view') }}

with

pages as (
    select * from {{ ref('xbrl_pages') }}
    where not is_benchmark_year
),

cells as (
    select * from {{ ref('xbrl_cells') }}
    where is_own
),

filings as (
    select
        filing_id,
        coalesce(sum(lines) filter (where slice_id = 0), 0) as total_lines,
        coalesce(sum(lines) filter (where slice_id > 0), 0) as slice_lines,
        least(
            {{ var('xbrl_filing_queries') }}, {{ var('xbrl_rows') }} / count(*) over ()
        ) * {{ var('xbrl_sampled_per_row') }} as quota
    from pages
    where not is_other_company
    group by filing_id
),

-- Most of today's facts are slices, and one fund can report thousands. Slices get a third of a
-- filing's quota, and more only if its totals cannot fill the rest.
chances as (
    select
        filing_id,
        (quota - least(slice_lines, quota / 3)) / total_lines as total_chance,
        least(greatest(quota / 3, quota - total_lines), 2 * quota / 3) / slice_lines as slice_chance
    from filings
)

select
    pages.* exclude (lines, is_benchmark_year),
    cells.* exclude (page_id, is_own),
    not pages.is_other_company
    and {{ redraw('pages.lot', 'cells.place') }}
    < if(pages.slice_id = 0, chances.total_chance, chances.slice_chance) as is_sampled
from cells
inner join pages using (page_id)
left join chances using (filing_id)
