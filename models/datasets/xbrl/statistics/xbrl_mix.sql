-- One row per value of an attribute in a config: negatives by axis, rows by all the others.
with

published as not materialized (select * from {{ ref('xbrl_published') }}),

attributes as (
    select
        config,
        split,
        meta_stmt as statement,
        meta_form as form,
        meta_query_style as query_style,
        meta_line_source as line_source
    from published
),

listed as (
    select * from attributes
    unpivot (value for attribute in (columns(* exclude (config))))
    union all by name
    select
        config,
        'axis' as attribute,
        unnest(negative_axes) as value
    from published
)

select
    config,
    attribute,
    value,
    count(*) as count,
    count(*) / sum(count(*)) over (partition by config, attribute) as share
from listed
group by config, attribute, value
