-- One row per page, which is a column that its statement really had. No two pages have the same
-- header. A page is flagged if FinanceBench asks about its company and year.
with

columns as (
    select * from {{ ref('xbrl_columns') }}
    where not (is_stray or is_cloned or is_repeated)
),

companies as (select * from {{ ref('xbrl_companies') }}),

period_ends as (select * from {{ ref('xbrl_period_ends') }}),

benchmark_years as (select * from {{ ref('financebench_company_years') }}),

slices as (
    select distinct
        slice_id,
        header
    from {{ ref('xbrl_slices') }}
    where slice_id > 0
),

-- Fiscal 2022 can end from mid-2022 to early 2023, and its first quarter can lie in 2021.
benchmark_dates as (
    select
        companies.company_id,
        benchmark_years.fiscal_year,
        coalesce(companies.year_end_month, 12) as end_month,
        make_date(fiscal_year - 1, end_month, 1) + interval 1 month as first_date,
        last_day(if(
            end_month <= 2, make_date(fiscal_year + 1, end_month, 1), make_date(fiscal_year, 12, 1)
        )) as last_date
    from benchmark_years
    inner join companies on benchmark_years.cik = companies.cik
    where companies.split = 'train' and {{ is_held_out('companies.cik') }}
),

benchmark_pages as (
    select distinct
        columns.company_id,
        columns.ddate,
        true as is_benchmark_year
    from columns
    inner join benchmark_dates
        on
            columns.company_id = benchmark_dates.company_id
            and columns.ddate between benchmark_dates.first_date and benchmark_dates.last_date
)

select
    cast(
        row_number() over (order by company_id, statement_id, ddate, qtrs, slice_id) as integer
    ) as page_id,
    columns.* exclude (is_stray, is_cloned, is_repeated),
    period_ends.end_date,
    {{ lot(['companies.cik', 'statement_id', 'ddate', 'qtrs', 'slices.header']) }} as lot,
    not {{ is_asked('companies.cik') }} as is_other_company,
    coalesce(benchmark_pages.is_benchmark_year, false) as is_benchmark_year
from columns
inner join companies using (company_id)
left join period_ends using (company_id, ddate)
left join slices using (slice_id)
left join benchmark_pages using (company_id, ddate)
