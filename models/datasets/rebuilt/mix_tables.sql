-- One row per statement drawn to be set as a table: a consolidated page, beside the same period of
-- up to two earlier years.
with

companies as ({{ mix_companies() }}),

spoken_names as (select * from {{ ref('xbrl_spoken_names') }}),

statements as (select * from {{ ref('xbrl_statements') }}),

pages as (
    select * from {{ ref('xbrl_pages') }}
    semi join companies using (company_id)
    where slice_id = 0
),

series as (
    select
        *,
        list({ page_id: page_id, ddate: ddate, end_date: end_date }) over (
            partition by company_id, statement_id, qtrs, month(ddate)
            order by year(ddate) desc range between current row and 2 following
        ) as columns
    from pages
),

-- A company's statements of one date are drawn together, since each is a negative of the others.
drawn as (
    select
        series.*,
        companies.* exclude (company_id),
        statements.stmt,
        statements.title,
        statements.spoken_name
    from series
    inner join companies using (company_id)
    inner join statements on series.statement_id = statements.priority
    where
        year(series.columns[2]['ddate']) = year(series.ddate) - 1
        and statements.stmt in ('IS', 'BS', 'CF', 'CI')
    order by {{ draw(['companies.cik', 'series.ddate']) }}, series.page_id
    limit {{ var('mix_rows') }} // 2 + 1
),

prefixed as (
    select
        *,
        if(
            qtrs in (0, 4) and month(ddate) = year_end_month and fiscal_years != 'unnamed',
            {{ pick("['', '', 'FY', 'fiscal ']", 'lot', 11) }},
            null
        ) as year_prefix,
        -- Columns that end on different days, as years of 52 weeks do, each carry their own date.
        list_bool_and(list_transform(
            columns, lambda shown: shown.end_date is not distinct from shown.ddate
        )) as ends_with_months
    from drawn
)

select
    page_id,
    lot,
    company_id,
    cik,
    name_key,
    industry_place,
    spoken_names.full_name,
    spoken_names.short_name,
    stmt,
    title,
    spoken_name,
    ddate,
    qtrs,
    list_transform(columns, lambda shown: shown.page_id) as page_ids,
    list_transform(columns, lambda shown: if(
        ends_with_months,
        cast(year(shown.ddate) as varchar),
        {{ period_end('shown.ddate', 'shown.end_date') }}
    )) as years,
    {{ period_length('ddate', 'qtrs', 'year_end_month') }}
    || case
        when not ends_with_months then ''
        -- February has no one last day for all of the columns.
        when month(ddate) = 2 then ' February'
        else strftime(ddate, ' %B %-d,')
    end as period,
    {{ column_name('ddate', 'qtrs', 'year_prefix') }} as now,
    {{ column_name('columns[2][\'ddate\']', 'qtrs', 'year_prefix') }} as before,
    -- Text from HTML keeps its cell borders. Text from a PDF does not.
    {{ pick("[' | ', '  ']", 'lot', 12) }} as border
from prefixed
inner join spoken_names using (company_id)
