{# The kinds of row in the mix, each with its var `mix_<kind>_share`, scaled to sum to 1. #}
{% macro mix_shares() %}
    select kind, weight / sum(weight) over () as share
    from (
    {%- for kind in ['card', 'reworded', 'line', 'statement', 'items'] %}
    select '{{ kind }}' as kind, cast({{ var('mix_' ~ kind ~ '_share', 0) }} as double) as weight
    {{ 'union all' if not loop.last }}
    {%- endfor %}
    )
    where weight > 0
{% endmacro %}


{# The most negatives in a row. Each more keeps more of a company's rows out of each other's batch. #}
{% macro mix_negatives() -%}
    {{ [var('mix_max_negatives', 4), var('ntuple_negatives', 3)] | max }}
{%- endmacro %}


{# The train companies that FinanceBench never asks about, in any year. #}
{% macro mix_companies() %}
    select * from {{ ref('xbrl_companies') }}
    anti join {{ ref('financebench_company_years') }} using (cik)
    where split = 'train'
{% endmacro %}


{# A figure as a filing prints it: 1,452.4 or (0.27). #}
{% macro table_cell(value, scale, is_per_share) -%}
    coalesce(format(
        if({{ value }} < 0, '({})', '{}'),
        if(
            {{ is_per_share }},
            regexp_replace(format('{:,.4f}', abs({{ value }})), '0?0$', ''),
            regexp_replace(format('{:,.4f}', abs({{ value }}) / {{ scale }}), '\.?0+$', '')
        )
    ), 'n/a')
{%- endmacro %}


{# How a query names a table's column. `year_prefix` is null unless that is a named fiscal year. #}
{% macro column_name(ddate, qtrs, year_prefix) -%}
    case
        when {{ year_prefix }} is not null then {{ year_prefix }} || year({{ ddate }})
        when {{ qtrs }} = 0 then strftime({{ ddate }}, '%B %Y')
        when {{ qtrs }} = 1 then strftime({{ ddate }}, 'the %B %Y quarter')
        else 'the ' || 3 * {{ qtrs }} || strftime({{ ddate }}, ' months to %B %Y')
    end
{%- endmacro %}


{# Those columns of a model, which has no rows unless this work folder has built it. #}
{% macro if_built(model, columns) %}
    {%- if execute and adapter.get_relation(model.database, model.schema, model.identifier) %}
    select {{ columns | join(', ') }} from {{ model }}
    {%- else %}
    select
        {%- for name, type in columns.items() %}
        cast(null as {{ type }}) as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    where false
    {%- endif %}
{% endmacro %}
