-- One row per filing, with the names and the calendar that queries use for it, and its split.
with

filings as (select * from {{ ref('filings') }}),

benchmark as (select distinct cik from {{ ref('financebench_company_years') }}),

dated as (
    select
        *,
        -- A filing that gives no CIK is known by its company's name.
        coalesce(cast(cik as varchar), lower({{ short_name(legal_name('company')) }})) as filer,
        coalesce(try_cast(fiscal_period[2] as integer), 4) as quarter,
        -- A year of 52 or 53 weeks ends within days of a month's end.
        last_day(period_end - 15) as ddate,
        ddate + to_months(12 - 3 * quarter) as year_end
    from filings
),

companies as (
    select
        filer,
        cast(row_number() over (order by filer) as integer) as company_key,
        arg_max(company, (period_end, filing_key)) as latest_name,
        arg_max(ticker, (period_end, filing_key)) as latest_ticker
    from dated
    group by filer
),

named as (
    select
        *,
        {{ in_spoken_order(legal_name("replace(latest_name, '’', '''')")) }} as legal_name,
        {{ short_name('legal_name') }} as stem
    from companies
)

select
    dated.filing_key,
    named.company_key,
    dated.source_file,
    dated.cik,
    dated.sic,
    named.legal_name,
    {{ in_name_case('named.stem') }} as company,
    if(regexp_full_match(named.latest_ticker, '[A-Z]{2,5}'), named.latest_ticker, null) as ticker,
    if(dated.quarter = 4, '10-K', '10-Q') as form,
    dated.fiscal_year,
    dated.quarter,
    dated.period_end,
    dated.ddate,
    month(dated.year_end) as year_end_month,
    -- One retailer calls the year to January 2024 fiscal 2024, and the next calls it fiscal 2023.
    -- Queries give the second one's periods by their dates.
    case
        when dated.fiscal_year is distinct from year(dated.year_end) then 'unnamed'
        when year_end_month = 12 then 'calendar'
        else 'named'
    end as fiscal_years,
    {{ company_split('filer') }} as split,
    named.legal_name is null as has_no_company,
    dated.period_end is null as has_no_period,
    -- Any year of such a company is left out, since a filing repeats the figures of earlier ones.
    split = 'train' and benchmark.cik is not null and {{ is_held_out('filer') }} as is_benchmark_company,
    not (has_no_company or has_no_period or is_benchmark_company) as is_usable,
    -- A company that the user did not ask for can still be a peer.
    is_usable and {{ is_asked('filer') }} as is_kept
from dated
left join named using (filer)
left join benchmark on dated.cik = benchmark.cik
