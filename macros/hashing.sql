{# md5 rather than DuckDB's hash(), which may change between versions. #}

{# A published id: 16 hex digits of the content that it names. #}
{% macro content_id(parts) -%}
    left(md5(concat_ws('|', {{ parts | join(', ') }})), 16)
{%- endmacro %}


{# A number from 0 up to 1 that depends only on the parts and the `seed` var. #}
{% macro draw(parts) -%}
    (md5_number_lower(concat_ws('|', {{ var('seed') }}, {{ parts | join(', ') }})) / 2 ** 64)
{%- endmacro %}
