-- One row per thing drawn to be asked of a whole statement: a ratio whose inputs are all on it, or
-- one of its lines by a plain name.
{{ config(materialized='view') }}

with

tables as (select * from {{ ref('mix_tables') }}),

names as (select distinct name from {{ ref('xbrl_line_names') }}),

lines as (
    select
        *,
        [abs(figures[1]), abs(figures[2])] as amounts
    from {{ ref('mix_table_lines') }}
    where meaning in (select name from names)
    qualify
        count(*) over (partition by page_id, meaning) = 1
        and is_comparable
        and not {{ matches('label', 'blank_label') }}
),

inputs as (
    select
        *,
        string_split(needs, '|') as meanings,
        unnest(string_split(needs, '|')) as meaning
    from {{ ref('mix_metrics') }}
),

metrics as (
    select
        page_id,
        inputs.metric as phrase,
        inputs.meanings,
        list_sort(flatten(list(lines.amounts))) as amounts,
        true as is_metric,
        [
            'metric',
            if(any_value(inputs.is_ratio), 'ratio', null),
            -- A metric stands still if its inputs all move by the same factor or the same amount.
            if(
                count(distinct lines.amounts[1] / lines.amounts[2]) > 1
                and count(distinct abs(lines.amounts[1] - lines.amounts[2])) > 1,
                'change', null
            )
        ] as traits
    from lines
    inner join tables using (page_id)
    inner join inputs using (stmt, meaning)
    group by page_id, inputs.metric, inputs.meanings
    having count(*) = len(inputs.meanings)
),

spoken as (
    select
        name as meaning,
        name as phrase
    from names
    union all
    select
        name as meaning,
        synonym as phrase
    from {{ ref('xbrl_synonyms') }}
),

subjects as (
    select * from metrics
    union all by name
    select
        lines.page_id,
        spoken.phrase,
        [meaning] as meanings,
        lines.amounts,
        false as is_metric,
        [if(lines.amounts[1] != lines.amounts[2], 'change', null)] as traits
    from lines
    inner join spoken using (meaning)
    where not contains(meaning, 'change in')
)

select
    'statement' as kind,
    page_id,
    0 as part,
    subjects.phrase,
    subjects.meanings,
    subjects.amounts,
    subjects.traits
from subjects
inner join tables using (page_id)
qualify row_number() over (
    partition by page_id, subjects.is_metric
    order by {{ draw(['tables.lot', 'subjects.phrase']) }}, subjects.meanings
) = 1
