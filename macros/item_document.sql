{# A passage as it ships, from `item_filings.title` and `item_passages.body`. #}
{% macro item_document() -%}
    title || e'\n\n' || body
{%- endmacro %}
