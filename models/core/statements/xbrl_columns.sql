-- One row per would-be page (a statement of a filing, for one period and slice), with a flag for
-- each rule that can drop it. A fact joins every statement that shows its tag, so most are strays.
with

placements as (
    select * from {{ ref('xbrl_placements') }}
    where not is_balance
),

filings as (select * from {{ ref('xbrl_filings') }}),

columns as (
    select
        company_id,
        filing_id,
        report,
        statement_id,
        ddate,
        qtrs,
        slice_id,
        cast(count(*) as integer) as lines,
        bool_or(is_at_home) as has_own_line,
        bool_and(uom = 'pure') as is_ratios,
        bit_xor(hash(concept_id, line, value)) as content
    from placements
    group by all
),

reports as (
    select
        filing_id,
        report,
        max(lines) as fullest,
        max(qtrs) as longest
    from columns
    group by all
),

full_columns as (
    select columns.*
    from columns
    inner join reports using (filing_id, report)
    inner join filings using (filing_id)
    where
        -- A table of percentages of sales is no statement.
        not columns.is_ratios
        and columns.lines >= {{ var('xbrl_min_column_lines') }}
        and columns.lines >= reports.fullest * if(
            -- An annual report's notes give much of the income statement by quarter.
            starts_with(filings.form, '10-K') and columns.qtrs = 1 and reports.longest >= 4,
            {{ var('xbrl_quarter_column_share') }},
            {{ var('xbrl_column_share') }}
        )
),

-- Shells from one sponsor file the same figures under hundreds of names.
clones as (
    select
        content,
        ddate,
        qtrs
    from full_columns
    group by all
    having count(distinct company_id) > {{ var('xbrl_max_clones') }}
),

periods as (
    select
        filing_id,
        report,
        ddate,
        qtrs,
        list(full_columns.slice_id) as full_slices,
        bool_and(clones.content is not null) as is_cloned
    from full_columns
    left join clones using (content, ddate, qtrs)
    group by all
),

flagged as (
    select
        columns.* exclude (has_own_line, is_ratios, content),
        coalesce(periods.is_cloned, false) as is_cloned,
        -- A slice may be one line, but only under a real column, on that line's home statement.
        not coalesce(
            (columns.slice_id > 0 and columns.has_own_line and periods.filing_id is not null)
            or list_contains(periods.full_slices, columns.slice_id),
            false
        ) as is_stray
    from columns
    left join periods using (filing_id, report, ddate, qtrs)
)

select
    *,
    -- A year-end balance sheet returns in the next filings. The first to report it stands.
    not (is_stray or is_cloned) and row_number() over (
        partition by company_id, statement_id, ddate, qtrs, slice_id, is_stray or is_cloned
        order by filing_id, report
    ) > 1 as is_repeated
from flagged
