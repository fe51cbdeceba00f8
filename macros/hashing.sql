{# md5 rather than DuckDB's hash(), which may change between versions. #}

{# A published id: 16 hex digits of the content that it names. #}
{% macro content_id(parts) -%}
    left(md5(concat_ws('|', {{ parts | join(', ') }})), 16)
{%- endmacro %}


{# A number from 0 up to 1 that depends only on the parts and the `seed` var. #}
{% macro draw(parts) -%}
    (md5_number_lower(concat_ws('|', {{ var('seed') }}, {{ parts | join(', ') }})) / 2 ** 64)
{%- endmacro %}


{# An integer to draw from with `redraw`, where an md5 for each of millions of rows costs too much. #}
{% macro lot(parts) -%}
    cast({{ draw(parts) }} * 2147483646 as integer)
{%- endmacro %}


{# The `turn`th number from 0 up to 1 of a lot: a square modulo a prime. #}
{% macro redraw(lot, turn) -%}
    {%- set root -%} (({{ lot }} + cast({{ turn }} as bigint) * 1583458089) % 2147483647) {%- endset -%}
    ({{ root }} * {{ root }} % 2147483647 / 2147483647)
{%- endmacro %}


{# One item of a list, drawn from a lot. #}
{% macro pick(items, lot, turn) -%}
    ({{ items }})[1 + cast(floor({{ redraw(lot, turn) }} * len({{ items }})) as integer)]
{%- endmacro %}
