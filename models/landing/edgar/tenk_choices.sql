-- One row per filing to download: each company's latest originals, for `filing_years` years.
with

filings as (select * from {{ ref('tenk_index') }}),

originals as (
    select * from filings
    where is_asked and form = if(input = 'tenk', '10-K', '10-Q')
    qualify row_number() over (
        partition by input, cik, period order by accepted desc, adsh desc
    ) = 1
),

latest as (
    select * from originals
    -- A company that catches up files several years at once, in any order. A year has three 10-Qs.
    qualify
        row_number() over (partition by input, cik order by period desc nulls last)
        <= {{ var('filing_years') }} * if(input = 'tenk', 1, 3)
),

sampled as (
    select * from latest
    {%- if var('tenk_limit') %}
        -- Drawn by company, so that a higher limit keeps what a lower one downloaded.
        qualify
            dense_rank() over (partition by input order by {{ draw(['cik']) }}, cik)
            <= {{ var('tenk_limit') }}
    {%- endif %}
),

-- A row of the index that cannot be read may have been wanted, so it goes on to be reported.
chosen as (
    select * from sampled
    union all
    select * from filings
    where error is not null
)

select
    input,
    adsh,
    cik,
    name as company,
    coalesce(fy, cast(year(period) as integer)) as fiscal_year,
    fp as fiscal_period,
    sic,
    form,
    instance,
    error
from chosen
