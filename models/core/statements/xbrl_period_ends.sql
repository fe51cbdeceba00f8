-- One row per company and date of its statements, with the day on which the period really ended.
-- DERA rounds every date to a month end, but many companies count in weeks: a year that ended on
-- September 1 is given as August 31. `end_date` is null where the rounded day cannot be trusted
-- and the true one is not known.
with

filings as (select * from {{ ref('xbrl_filings') }}),

dates as (
    select distinct
        company_id,
        ddate
    from {{ ref('xbrl_columns') }}
),

-- Filers name their instance file after the last day of the period, as in abc-20240901_htm.xml.
named_days as (
    select
        company_id,
        period as ddate,
        cast(try_strptime(regexp_extract(instance, '(19|20)\d{6}'), '%Y%m%d') as date) as named_day
    from filings
    -- A day that would not round to the period is something else, such as the day of filing.
    where abs(named_day - period) <= 16 and named_day < filed
),

known as (
    select
        company_id,
        ddate,
        -- Of a filing and its amendment, one may be named after the month end for convenience.
        first(named_day order by named_day = ddate, named_day) as end_date
    from named_days
    group by all
),

weekly_companies as (
    select distinct company_id from known
    where end_date != ddate
)

select
    company_id,
    ddate,
    coalesce(
        known.end_date, if(company_id in (select company_id from weekly_companies), null, ddate)
    ) as end_date
from dates
left join known using (company_id, ddate)
