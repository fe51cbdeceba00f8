-- One row per page that a question may use: its own, and the candidates of four groups.
{{ config(materialized='view') }}

select
    question_id,
    'positive' as axis,
    page_id,
    place,
    0 as preference,
    'positive' as axis_group
from {{ ref('xbrl_questions') }}
where is_kept
{%- for axis_group in ['period', 'company', 'slice', 'statement'] %}
    union all
    select
        *,
        '{{ axis_group }}' as axis_group
    from {{ ref('xbrl_' ~ axis_group ~ '_candidates') }}
{%- endfor %}
