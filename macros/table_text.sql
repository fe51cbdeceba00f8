{# A figure as a filing prints it: 1,452.4 or (0.27). #}
{% macro table_cell(value, scale, is_per_share) -%}
    coalesce(format(
        if({{ value }} < 0, '({})', '{}'),
        if(
            {{ is_per_share }},
            regexp_replace(format('{:,.4f}', abs({{ value }})), '0?0$', ''),
            regexp_replace(format('{:,.4f}', abs({{ value }}) / {{ scale }}), '\.?0+$', '')
        )
    ), '—')
{%- endmacro %}


{#
    How a query names a table's column, which is a struct of `ddate` and `end_date`. `year_prefix`
    is null unless the column is a fiscal year whose number is known.
#}
{% macro column_name(column, qtrs, year_prefix) -%}
    {%- set last_day -%} coalesce({{ column }}['end_date'], {{ column }}['ddate']) {%- endset -%}
    case
        when {{ year_prefix }} is not null then {{ year_prefix }} || year({{ column }}['ddate'])
        when {{ qtrs }} = 0 then strftime({{ last_day }}, '%B %Y')
        when {{ qtrs }} = 1 then strftime({{ column }}['ddate'], 'the %B %Y quarter')
        else 'the ' || 3 * {{ qtrs }} || strftime({{ last_day }}, ' months to %B %Y')
    end
{%- endmacro %}
