-- One row per line that can be asked about without naming its company, as people do with a report
-- in hand. Nearly every company would answer "What was net income?", so the line must be rare.
{{ config(materialized='view') }}

with

tables as (
    select * from {{ ref('rebuilt_tables') }}
    where is_drawn
),

lines as (
    select * from {{ ref('rebuilt_parts') }}
    semi join tables using (page_id)
    qualify count(*) over (partition by page_id, lower(label)) = 1
),

labels as (select * from {{ ref('xbrl_labels') }}),

line_names as (select * from {{ ref('xbrl_line_names') }}),

phrases as (
    select * from {{ ref('xbrl_phrases') }}
    where source = 'label' and is_sayable
),

uses as (
    select distinct
        filings.company_id,
        filed.label_id
    from {{ ref('xbrl_lines') }} as filed
    inner join {{ ref('xbrl_filings') }} as filings using (filing_id)
),

names as (
    select
        labels.label_id,
        unnest([labels.tag, lower(labels.label), phrases.phrase] || coalesce(phrases.name_keys, []))
            as name
    from labels
    left join phrases using (label_id)
),

common_names as (
    select names.name
    from names
    inner join uses using (label_id)
    group by all
    having count(distinct uses.company_id) > {{ var('mix_line_companies') }}
    union all
    select unnest([tag, name]) as name from line_names
),

common_words as (select string_split(name, ' ') as words from common_names),

-- "Tax benefit from stock options" may be rare, but it is part of a common label, and every table
-- with that label would seem to answer.
common_runs as (
    select
        unnest(flatten(list_transform(range(1, len(words) + 1), lambda first: list_transform(
            range(first, len(words) + 1), lambda last: array_to_string(words[first:last], ' ')
        )))) as name
    from common_words
),

common as (select label_id from names semi join common_runs using (name)),

sayable as (
    select
        lines.*,
        phrases.phrase,
        -- "Trading assets" on an income statement is the interest on them. A label that does not
        -- say what flows is asked with its heading, or not at all.
        case
            when tables.qtrs = 0 or {{ matches('phrases.phrase', 'flow_word') }} then ''
            when {{ matches('phrases.phrase', 'income_word') }} then ''
            when tables.stmt = 'IS' then ' under ' || lower(rtrim(lines.heading, ':'))
        end as context
    from lines
    inner join tables using (page_id)
    inner join phrases using (label_id)
    -- The wordings ask for changes themselves, and nobody asks with a long label.
    where
        not {{ matches('phrases.phrase', 'change_word') }}
        and len(string_split(phrases.phrase, ' ')) between 2 and 7
    qualify
        count(*) over (partition by lines.page_id, phrases.phrase) = 1
        and lines.is_comparable and context is not null
),

paired as (
    select
        *,
        lead(phrase || context) over in_part as other,
        lead(figures[1]) over in_part as other_figure
    from sayable
    window in_part as (partition by page_id, part, is_per_share order by position)
)

select
    'line' as kind,
    page_id,
    part,
    phrase || context as subject,
    phrase,
    other,
    lower(label) as label,
    [meaning] as meanings,
    [abs(figures[1])] as amounts_now,
    [abs(figures[2])] as amounts_before,
    [
        if(amounts_now != amounts_before, 'change', null),
        if(other is not null, 'two_lines', null),
        if(abs(other_figure) != abs(figures[1]), 'unequal_lines', null)
    ] as traits
from paired
anti join common using (label_id)
