{#
    Each row of `periods`, with `ways`: the list of ways to say that period, each a `preposition`
    and a `period`, as in "for the" and "first quarter of fiscal 2024".

    `periods` needs `ddate` (the month end nearest to the period's end), `end_date` (its last day,
    or null), `qtrs` (0 for a balance), `year_end_month` and `fiscal_years`. That last column is
    `calendar`, `named` if the company names its years after their end, or else `unnamed`.
#}
{% macro spoken_periods(periods) -%}
    with classified as (
        select
            *,
            coalesce(end_date, ddate) as last_day,
            (year_end_month - month(ddate) + 12) % 12 as months_left,
            -- A quarter of 12 or 16 weeks can end in an odd month, and then gets no number.
            if(months_left % 3 = 0, 4 - months_left // 3, null) as quarter,
            year(ddate + to_months(months_left)) as fiscal_year,
            case
                when qtrs = 0 then if(quarter = 4, 'year_end', 'quarter_end')
                when qtrs = 1 then 'quarter'
                when qtrs = quarter then ['first_half', 'nine_months', 'year'][qtrs - 1]
                else 'other'
            end as kind
        from {{ periods }}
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
        inner join {{ ref('xbrl_period_wordings') }} as wordings on classified.kind = wordings.kind
        where
            wordings.fiscal_years = 'any'
            -- A calendar year is also a fiscal year named after its end.
            or (classified.quarter is not null and wordings.fiscal_years in (
                classified.fiscal_years, replace(classified.fiscal_years, 'calendar', 'named')
            ))
    )

    select
        * exclude (last_day, months_left, quarter, fiscal_year, kind, preposition, period),
        list_sort(list({ preposition: preposition, period: period })) as ways
    from worded
    group by all
{%- endmacro %}
