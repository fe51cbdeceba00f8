-- One row per line that can be asked about without naming its company, as people do with a report
-- in hand. Nearly every company would answer "What was net income?", so the line must be rare.
{{ config(materialized='view') }}

with

lines as (
    select * from {{ ref('mix_table_lines') }}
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

-- "Tax benefit from stock options" is rare, but most of a common label. Its holders would answer.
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
        phrases.phrase
    from lines
    inner join phrases using (label_id)
    -- The wordings ask for changes themselves, and a long label is not how anyone asks. A rare
    -- label of one word, such as "Africa", has lost the header that said what it measures.
    where
        not regexp_matches(phrases.phrase, '\b(changes?|increases?|decreases?)\b')
        and len(string_split(phrases.phrase, ' ')) between 2 and 7
    qualify count(*) over (partition by lines.page_id, phrases.phrase) = 1 and lines.is_comparable
),

paired as (
    select
        *,
        lead(phrase) over in_part as other,
        lead(figures[1]) over in_part as other_figure
    from sayable
    window in_part as (partition by page_id, part, is_per_share order by line)
)

select
    'line' as kind,
    page_id,
    part,
    phrase,
    other,
    lower(label) as label,
    [meaning] as meanings,
    [abs(figures[1]), abs(figures[2])] as amounts,
    [
        if(amounts[1] != amounts[2], 'change', null),
        if(other is not null, 'two_lines', null),
        if(abs(other_figure) != amounts[1], 'unequal_lines', null)
    ] as traits
from paired
anti join common using (label_id)
