{# An integer that sorts a filing's chunks in reading order. #}
{% macro chunk_key(filing_key, position) -%}
    (cast({{ filing_key }} as bigint) * 1000000 + {{ position }})
{%- endmacro %}
