-- One row per question about a table, with its query and the dates and amounts that it asks for.
with

tables as (select * from {{ ref('rebuilt_tables') }}),

subjects as (
    select * from {{ ref('rebuilt_line_subjects') }}
    union all by name
    select * from {{ ref('rebuilt_statement_subjects') }}
),

wordings as (
    select
        kind,
        list_sort(list({ text: wording, needs: regexp_extract_all(coalesce(needs, ''), '\w+') }))
            as choices
    from {{ ref('mix_wordings') }}
    group by all
),

-- A wording must fit the figures: nobody asks which of two equal amounts is higher.
worded as (
    select
        *,
        {{ content_id(['kind', 'cik', 'stmt', 'ddate', 'qtrs', 'subject']) }} as row_id,
        {{ lot(['row_id']) }} as row_lot,
        traits || [if(date_diff('month', ddates[2], ddate) = 12, 'year_before', null)]
            as all_traits,
        list_filter(choices, lambda choice: list_has_all(all_traits, choice.needs)) as fitting,
        {{ pick('fitting', 'row_lot', 1) }} as wording
    from subjects
    inner join tables using (page_id)
    inner join wordings using (kind)
),

-- A wording that names one column and compares nothing asks for that column alone.
scoped as (
    select
        *,
        contains(wording['text'], '{now}') as names_now,
        contains(wording['text'], '{before}') as names_before,
        list_has_any(wording['needs'], ['change', 'year_before']) as compares,
        compares or names_now or not names_before as asks_now,
        compares or names_before or not names_now as asks_before,
        ddates[if(asks_now, 1, 2):if(asks_before, 2, 1)] as asked_dates
    from worded
    where wording is not null and {{ is_asked('cik') }}
)

select
    row_id,
    row_lot,
    kind,
    page_id,
    part,
    company_id,
    cik,
    year(ddate) as year,
    {{ filled("wording['text']", {
        'company': 'short_name',
        "company's": possessive('short_name'),
        'line': 'subject',
        'other': 'other',
        'was': was_or_were('coalesce(phrase, subject)'),
        'statement': 'spoken_name',
        'now': 'now',
        'before': 'before',
    }) }} as query,
    phrase,
    label,
    meanings,
    if(asks_now, amounts_now, []) || if(asks_before, amounts_before, []) as amounts,
    -- Null stands for any date. A balance "in 2009" may mean any balance sheet of that year.
    if(names_now or names_before, flatten(list_transform(asked_dates, lambda asked: list_transform(
        range(if(is_named_by_year and qtrs = 0, 12, 1)),
        lambda months: last_day(asked - to_months(months))
    ))), null) as ddates
from scoped
