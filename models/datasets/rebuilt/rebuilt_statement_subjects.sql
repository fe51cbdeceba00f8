-- One row per thing that is asked of a whole statement. Each table gives one metric whose inputs it
-- shows, such as a margin, and one of its lines by a plain name.
{{ config(materialized='view') }}

with

tables as (
    select * from {{ ref('rebuilt_tables') }}
    where is_drawn
),

lines as (
    select
        page_id,
        plain_name,
        abs(figures[1]) as amount_now,
        abs(figures[2]) as amount_before
    from {{ ref('rebuilt_lines') }}
    where plain_name is not null
    qualify
        count(*) over (partition by page_id, plain_name) = 1
        and is_comparable
        and not {{ matches('label', 'blank_label') }}
),

inputs as (
    select
        *,
        string_split(needs, '|') as meanings,
        unnest(string_split(needs, '|')) as plain_name
    from {{ ref('mix_metrics') }}
),

metrics as (
    select
        page_id,
        inputs.metric as subject,
        inputs.meanings,
        list_sort(list(lines.amount_now)) as amounts_now,
        list_sort(list(lines.amount_before)) as amounts_before,
        true as is_metric,
        [
            'metric',
            if(any_value(inputs.is_ratio), 'ratio', null),
            -- A metric can stand still if its inputs all move by one factor or one amount.
            if(
                count(distinct lines.amount_now / lines.amount_before) > 1
                and count(distinct abs(lines.amount_now - lines.amount_before)) > 1,
                'change', null
            )
        ] as traits
    from lines
    inner join tables using (page_id)
    inner join inputs using (stmt, plain_name)
    group by page_id, inputs.metric, inputs.meanings
    having count(*) = len(inputs.meanings)
),

spoken as (
    select distinct
        plain_name,
        plain_name as subject
    from lines
    union all
    select
        name as plain_name,
        synonym as subject
    from {{ ref('xbrl_synonyms') }}
),

subjects as (
    select * from metrics
    union all by name
    select
        lines.page_id,
        spoken.subject,
        [plain_name] as meanings,
        [lines.amount_now] as amounts_now,
        [lines.amount_before] as amounts_before,
        false as is_metric,
        [if(lines.amount_now != lines.amount_before, 'change', null)] as traits
    from lines
    inner join spoken using (plain_name)
    where not contains(plain_name, 'change in')
)

select
    'statement' as kind,
    0 as part,
    subjects.* exclude (is_metric)
from subjects
inner join tables using (page_id)
qualify row_number() over (
    partition by page_id, subjects.is_metric
    order by {{ draw(['tables.lot', 'subjects.subject']) }}, subjects.meanings
) = 1
