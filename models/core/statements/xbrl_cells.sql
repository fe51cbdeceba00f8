-- One row per line of a page, in the order of `place`. A page also shows facts that belong
-- elsewhere, such as its opening cash. Those are not `is_own`, and no question asks for them.
with

placements as not materialized (select * from {{ ref('xbrl_placements') }}),

pages as (
    select * from {{ ref('xbrl_pages') }}
    where not is_benchmark_year
),

face_slices as (
    select * from {{ ref('xbrl_slices') }}
    where is_on_the_face
),

own as (
    select
        pages.page_id,
        placements.*,
        not placements.is_misdated as is_own
    from placements
    inner join pages using (filing_id, report, ddate, qtrs, slice_id)
    where not placements.is_balance
),

-- A cash flow statement shows the cash at the start and end of its period. Dates are rounded to
-- month ends, so the start of a 36-week period can be a month away from where we expect it.
balances as (
    select
        pages.page_id,
        placements.*,
        false as is_own,
        abs(
            date_diff('month', placements.ddate, pages.ddate)
            - if(placements.is_opening, 3 * pages.qtrs, 0)
        ) as months_out
    from placements
    inner join pages using (filing_id, report, slice_id)
    where
        placements.is_balance and pages.qtrs > 0
        and months_out <= cast(placements.is_opening as integer)
    qualify months_out = min(months_out) over (partition by pages.page_id, placements.line)
),

sliced_filings as (
    select distinct filing_id from pages
    semi join face_slices using (slice_id)
),

-- Some lines exist only as slices, such as earnings per share for each class of stock. The
-- consolidated page then borrows the slices, in the places after the line's own.
face_lines as (
    select
        pages.page_id,
        placements.*
    from placements
    semi join sliced_filings using (filing_id)
    inner join pages using (filing_id, report, ddate, qtrs)
    where
        pages.slice_id = 0 and not placements.is_balance
        and (
            placements.slice_id = 0
            or placements.spelling_id in (select spelling_id from face_slices)
        )
),

totals as (
    select * from face_lines
    where slice_id = 0
),

borrowed as (
    select
        *,
        false as is_own,
        dense_rank() over (partition by page_id, line order by slice_id) as turn
    from face_lines
    anti join totals using (page_id, line)
    qualify count(*) over (partition by page_id, line) < 10
),

placed as (
    select * from own
    union all by name
    select * from balances
    union all by name
    select * from borrowed
)

select
    page_id,
    cast(line * 10 + coalesce(turn, 0) as integer) as place,
    any_value(concept_id) as concept_id,
    any_value(label_id) as label_id,
    min(spelling_id) as spelling_id,
    any_value(members_id) as members_id,
    min(uom) as uom,
    min(value) as value,
    bool_or(is_negated) as is_negated,
    bool_and(is_own) as is_own
from placed
group by page_id, place
-- A few facts are in DERA twice, with different values. We show neither.
having min(value) = max(value)
-- Later models gather lines by page, which takes half the time if they are stored together.
order by page_id
