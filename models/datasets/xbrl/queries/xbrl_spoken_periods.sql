-- One row per asked period of a company, with each way to say it that fits its fiscal calendar.
with

asked as (select * from {{ ref('xbrl_asked_facts') }}),

companies as (select * from {{ ref('xbrl_companies') }}),

periods as (
    select distinct
        asked.ddate,
        asked.end_date,
        asked.qtrs,
        company_id,
        companies.year_end_month,
        companies.fiscal_years
    from asked
    inner join companies using (company_id)
),

spoken as (
    {{ spoken_periods('periods') }}
)

select
    company_id,
    ddate,
    qtrs,
    {{ period_title('ddate', 'end_date', 'qtrs', 'year_end_month') }} as title,
    ways
from spoken
