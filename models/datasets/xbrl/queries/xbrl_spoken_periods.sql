-- One row per asked period of a company, with each way to say it that fits its fiscal calendar.
with

asked as (select * from {{ ref('xbrl_asked_facts') }}),

companies as (select * from {{ ref('xbrl_companies') }}),

wordings as (select * from {{ ref('xbrl_period_wordings') }}),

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

classified as (
    select
        *,
        coalesce(end_date, ddate) as last_day,
        (year_end_month - month(ddate) + 12) % 12 as months_left,
        -- Quarters of 12 weeks end in odd months, and get no number.
        if(months_left % 3 = 0, 4 - months_left // 3, null) as quarter,
        year(ddate + to_months(months_left)) as fiscal_year,
        case
            when qtrs = 0 then if(quarter = 4, 'year_end', 'quarter_end')
            when qtrs = 1 then 'quarter'
            when qtrs = quarter then ['first_half', 'nine_months', 'year'][qtrs - 1]
            else 'other'
        end as kind
    from periods
),

worded as (
    select
        classified.*,
        wordings.preposition,
        {{ filled('wordings.period', {
            'year': 'classified.fiscal_year',
            'yy': 'right(cast(classified.fiscal_year as varchar), 2)',
            'quarter': 'classified.quarter',
            'ordinal': "['first', 'second', 'third', 'fourth'][classified.quarter]",
            'month': "strftime(classified.last_day, '%B')",
            'mon': "strftime(classified.last_day, '%b')",
            'date_year': 'year(classified.last_day)',
            'nearest_month': "strftime(classified.ddate, '%B %Y')",
            'months': '3 * classified.qtrs',
        }) }} as period
    from classified
    inner join wordings on classified.kind = wordings.kind
    where
        wordings.fiscal_years = 'any'
        -- A calendar year is also a fiscal year named after its end.
        or (classified.quarter is not null and wordings.fiscal_years in (
            classified.fiscal_years, replace(classified.fiscal_years, 'calendar', 'named')
        ))
)

select
    company_id,
    ddate,
    qtrs,
    {{ period_title('ddate', 'end_date', 'qtrs', 'year_end_month') }} as title,
    list_sort(list({ preposition: preposition, period: period })) as ways
from worded
group by all
