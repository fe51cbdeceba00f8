-- One row per 10-K to download: each company's latest original.
with

filings as (select * from {{ ref('tenk_index') }}),

latest as (
    select * from filings
    where form = '10-K'
    -- A company that catches up files several years at once, in any order.
    qualify row_number() over (
        partition by cik order by period desc nulls last, accepted desc, adsh desc
    ) = 1
),

sampled as (
    select * from latest
    -- Drawn by company, so that a higher limit keeps what a lower one downloaded.
    order by {{ draw(['cik']) }}, cik
    {% if var('tenk_limit') %}limit {{ var('tenk_limit') }}{% endif %}
),

-- A row of the index that cannot be read may have been a 10-K, so it goes on to be reported.
chosen as (
    select * from sampled
    union all
    select * from filings
    where error is not null
)

select
    adsh,
    cik,
    name as company,
    coalesce(fy, cast(year(period) as integer)) as fiscal_year,
    form,
    instance,
    error
from chosen
