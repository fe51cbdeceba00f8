-- One row per column that a statement might have: its facts for one period and slice. A flag stands
-- for each rule that can drop it. DERA does not say which columns were printed, and a fact joins
-- every statement that shows its tag. Most of these groups are therefore strays, such as a "balance
-- sheet" that holds only the opening cash of the cash flow statement.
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
        -- A table that gives each line as a percentage of sales is not a statement.
        not columns.is_ratios
        and columns.lines >= {{ var('xbrl_min_column_lines') }}
        and columns.lines >= reports.fullest * if(
            -- The notes of an annual report repeat much of the income statement by quarter, so such
            -- a column must be nearly full to count.
            starts_with(filings.form, '10-K') and columns.qtrs = 1 and reports.longest >= 4,
            {{ var('xbrl_quarter_column_share') }},
            {{ var('xbrl_column_share') }}
        )
),

-- Empty shell companies of one sponsor file the same figures under hundreds of names.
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
        -- A slice may have a single line, such as one product's sales. It counts if the statement
        -- has a real column for that period, and is the first statement to show the line.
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
    -- The next filings repeat a year-end balance sheet. We keep it from the first that has it.
    not (is_stray or is_cloned) and row_number() over (
        partition by company_id, statement_id, ddate, qtrs, slice_id, is_stray or is_cloned
        order by filing_id, report
    ) > 1 as is_repeated
from flagged
