-- One row per 10-K or 10-Q that is kept.
with

files as (select * from {{ ref('tenk_files') }}),

documents as (select * from {{ ref('tenk_documents') }}),

facts as (select * from {{ ref('parsed_facts') }}),

days as (
    select
        checksum,
        period_end,
        count(*) as fact_count
    from facts
    group by all
),

-- Where no cover gives the period's end, it is the day on which most facts end.
tagged as (
    select
        checksum,
        arg_max(period_end, (fact_count, period_end)) as busiest_day
    from days
    group by checksum
)

select
    cast(row_number() over (order by files.filing_id, files.input) as integer) as filing_key,
    files.filing_id,
    files.checksum,
    files.source_file,
    files.adsh,
    files.cik,
    files.company,
    coalesce(files.form, if(files.input = 'tenk', '10-K', '10-Q')) as form,
    files.fiscal_year,
    files.fiscal_period,
    coalesce(
        cast(try_strptime(documents.cover.year_end, '%Y%m%d') as date),
        cast(try_strptime(documents.header.year_end, '%Y%m%d') as date),
        tagged.busiest_day
    ) as period_end,
    files.ticker,
    files.sic,
    tagged.checksum is not null as has_facts
from files
inner join documents on files.input = documents.input and files.source_file = documents.source_file
left join tagged on files.checksum = tagged.checksum
where files.is_kept
order by filing_key
