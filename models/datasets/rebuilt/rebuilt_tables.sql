-- One row per statement that is set as a table: a consolidated page, beside up to two earlier
-- columns of the same filing. A later filing may regroup its lines, so columns of different filings
-- would not add up. A table that is not `is_drawn` serves only as a negative from another period.
with

companies as ({{ mix_companies() }}),

spoken_names as (select * from {{ ref('xbrl_spoken_names') }}),

period_ends as (select * from {{ ref('xbrl_period_ends') }}),

statements as (
    select * from {{ ref('xbrl_statements') }}
    where stmt in ('IS', 'BS', 'CF', 'CI')
),

pages as (
    select * from {{ ref('xbrl_pages') }}
    semi join companies using (company_id)
    where slice_id = 0 and statement_id in (select priority from statements)
),

columns as (
    select * from {{ ref('xbrl_columns') }}
    inner join period_ends using (company_id, ddate)
    where slice_id = 0 and not is_stray
),

series as (
    select
        pages.*,
        max({ ddate: columns.ddate, end_date: columns.end_date }, 3) as dates
    from pages
    inner join columns using (filing_id, report, qtrs)
    where
        columns.ddate <= pages.ddate
        and (qtrs = 0 or month(columns.ddate) = month(pages.ddate))
        -- A column with many gaps was put together from the notes, and is not the statement's.
        and 4 * columns.lines >= 3 * pages.lines
    group by all
    having count(*) > 1
),

-- A company's statements of one date are drawn together, since each is a negative of the others.
drawn as (
    select series.*
    from series
    inner join companies using (company_id)
    order by
        {{ is_asked('companies.cik') }} is false,
        {{ draw(['companies.cik', 'series.ddate']) }},
        series.page_id
    limit {{ var('mix_rows') }}
),

-- Each brings along the same statement of a quarter, a year and two years before.
wanted as (
    select
        company_id,
        statement_id,
        last_day(ddate - to_months(unnest([0, 3, 12, 24]))) as ddate
    from drawn
),

named as (
    select
        series.*,
        companies.* exclude (company_id),
        list_transform(series.dates, lambda shown: shown.ddate) as ddates,
        -- Columns that end on different days, as years of 52 weeks do, each carry their own date.
        list_bool_and(list_transform(series.dates, lambda shown: (
            month(shown.ddate) = month(series.ddate)
            and shown.end_date is not distinct from shown.ddate
        ))) as share_a_day,
        if(
            series.qtrs in (0, 4) and companies.fiscal_years != 'unnamed'
            and month(ddates[1]) = companies.year_end_month
            and month(ddates[2]) = companies.year_end_month,
            {{ pick("['', '', 'FY', 'fiscal ']", 'series.lot', 11) }},
            null
        ) as year_prefix
    from series
    semi join wanted using (company_id, statement_id, ddate)
    inner join companies using (company_id)
)

select
    page_id,
    page_id in (select drawn.page_id from drawn) as is_drawn,
    lot,
    filing_id,
    report,
    company_id,
    cik,
    name_key,
    industry_place,
    spoken_names.full_name,
    spoken_names.short_name,
    statements.stmt,
    statements.title,
    statements.spoken_name,
    ddate,
    ddates,
    qtrs,
    {{ period_length('ddate', 'qtrs', 'year_end_month') }}
    || case
        when not share_a_day then ''
        -- February has no one last day for all of the columns.
        when month(ddate) = 2 then ' February'
        else strftime(ddate, ' %B %-d,')
    end as period,
    list_transform(dates, lambda shown: if(
        share_a_day,
        cast(year(shown.ddate) as varchar),
        coalesce(strftime(shown.end_date, '%B %-d, %Y'), strftime(shown.ddate, '%B %Y'))
    )) as column_titles,
    year_prefix is not null as is_named_by_year,
    {{ column_name('dates[1]', 'qtrs', 'year_prefix') }} as now,
    {{ column_name('dates[2]', 'qtrs', 'year_prefix') }} as before,
    -- Text from HTML keeps its cell borders, and text from a PDF does not.
    {{ pick("[' | ', '  ']", 'lot', 12) }} as border
from named
inner join spoken_names using (company_id)
inner join statements on named.statement_id = statements.priority
