-- One row per filing, with the names and the calendar that queries use for it, and its split.
with

filings as (select * from {{ ref('filings') }}),

benchmark as (select distinct cik from {{ ref('financebench_company_years') }}),

-- A filing that gives no CIK is known by its company's name. It takes the CIK that other filings
-- give under that name, or else the company would be its own peer, and could be in two splits.
identified as (
    select
        * exclude (cik),
        lower({{ short_name(legal_name('company')) }}) as known_as,
        coalesce(cik, min(if(known_as != '', cik, null)) over (partition by known_as)) as cik
    from filings
),

dated as (
    select
        *,
        coalesce(cast(cik as varchar), known_as) as filer,
        try_cast(fiscal_period[2] as integer) as stated_quarter,
        -- A 10-Q that does not say which quarter it is can still be asked about its three months.
        coalesce(stated_quarter, if(contains(form, 'Q'), 1, 4)) as quarter,
        -- A year of 52 or 53 weeks ends within days of a month's end.
        last_day(period_end - 15) as ddate,
        ddate + to_months(12 - 3 * quarter) as year_end
    from identified
),

companies as (
    select
        filer,
        cast(row_number() over (order by filer) as integer) as company_key,
        replace(arg_max(company, (coalesce(period_end, '-infinity'), filing_id)), '’', '''')
            as latest_name,
        arg_max(ticker, (coalesce(period_end, '-infinity'), filing_id)) as latest_ticker
    from dated
    group by filer
),

named as (
    select
        *,
        {{ in_spoken_order(legal_name('latest_name')) }} as legal_name,
        {{ short_name('legal_name') }} as stem
    from companies
)

select
    dated.filing_key,
    dated.filing_id,
    named.company_key,
    dated.source_file,
    dated.cik,
    dated.sic,
    named.legal_name,
    {{ in_name_case('named.stem') }} as company,
    if(regexp_full_match(named.latest_ticker, '[A-Z]{2,5}'), named.latest_ticker, null) as ticker,
    if(dated.quarter = 4, '10-K', '10-Q') as form,
    ends_with(dated.form, '/A') as is_amendment,
    coalesce(dated.fiscal_year, year(dated.year_end)) as fiscal_year,
    dated.quarter,
    -- A note, a subject or a balance belongs to the year, or in a 10-Q to the quarter.
    if(dated.quarter = 4, 4, 1) as own_qtrs,
    dated.period_end,
    dated.ddate,
    month(dated.year_end) as year_end_month,
    -- One retailer calls the year to January 2024 fiscal 2024, and the next calls it fiscal 2023.
    -- Queries give the second one's periods by their dates.
    case
        when coalesce(dated.fiscal_year != year(dated.year_end), true) then 'unnamed'
        when dated.quarter < 4 and dated.stated_quarter is null then 'unnamed'
        when year_end_month = 12 then 'calendar'
        else 'named'
    end as fiscal_years,
    {{ company_split('filer') }} as split,
    coalesce(named.stem, '') = '' as has_no_company,
    dated.period_end is null as has_no_period,
    -- Any year of such a company is left out, since a filing repeats the figures of earlier ones.
    split = 'train' and benchmark.cik is not null and {{ is_held_out('filer') }}
        as is_benchmark_company,
    not has_no_company and not has_no_period and not is_benchmark_company as is_usable,
    -- A company that the user did not ask for can still be a peer.
    is_usable and {{ is_asked('filer') }} as is_kept
from dated
left join named using (filer)
left join benchmark on dated.cik = benchmark.cik
