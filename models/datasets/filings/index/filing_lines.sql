-- One row per concept that has a plain name in a filing, with the other ways to ask for it.
with

facts as (
    select
        *,
        concept[9:] as tag
    from {{ ref('chunk_facts') }}
    where starts_with(concept, 'us-gaap:')
),

lines as (select * from {{ ref('filing_line_names') }}),

statement_tags as (select tag from {{ ref('xbrl_line_names') }}),

synonyms as (
    select
        name,
        list(synonym order by synonym) as synonyms
    from {{ ref('xbrl_synonyms') }}
    group by name
),

-- In a table by region, the row says "Ireland" and the header above it says "Net revenue".
labels as (
    select distinct
        filing_key,
        table_number,
        tag,
        rtrim(if(dimensions = '', label, coalesce(section, label)), ':') as label,
        dimensions = '' and note is null as is_statement
    from facts
    semi join statement_tags using (tag)
),

statement_lines as (
    select * from labels
    where is_statement
),

parts as (
    {{ partial_lines('statement_lines', ['filing_key', 'table_number']) }}
),

distinct_labels as (
    select distinct
        tag,
        label
    from labels
),

names as (
    select
        tag,
        label,
        {{ line_name('tag', 'label') }} as name
    from distinct_labels
),

-- Where the statements show a line, their label decides. A bank's note may well call its fees
-- "Total revenue".
borne_out as (
    select
        filing_key,
        tag,
        if(bool_or(is_statement), min(name) filter (is_statement), min(name)) as name
    from labels
    inner join names using (tag, label)
    anti join parts using (filing_key, tag)
    group by filing_key, tag
),

note_tags as (
    select
        name,
        unnest({{ alternatives('tags') }}) as tag
    from lines
),

named as (
    select
        *,
        false as is_of_notes
    from borne_out
    where name is not null
    union all by name
    select distinct
        filing_key,
        tag,
        name,
        true as is_of_notes
    from facts
    inner join note_tags using (tag)
    anti join statement_tags using (tag)
)

select
    named.filing_key,
    'us-gaap:' || named.tag as concept,
    name,
    [name] || coalesce(synonyms.synonyms, []) || {{ alternatives('lines.synonyms') }} as names,
    {{ alternatives('lines.questions') }} as wordings,
    named.is_of_notes
from named
left join synonyms using (name)
left join lines using (name)
