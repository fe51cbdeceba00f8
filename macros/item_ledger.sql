{# The `drops` rows of one stage, whose model names each reason's flag `is_<reason>`. #}
{% macro item_drop_rows(flagged, stage, grain, reasons, subject='subject', row_id='row_id', detail='null') %}
    {%- set flags = {} -%}
    {%- for reason in reasons -%}
        {%- do flags.update({reason: 'is_' ~ reason}) -%}
    {%- endfor -%}
    {{ drop_rows('(select * from ' ~ flagged ~ ' where not is_kept)', stage, grain, flags, subject, row_id, detail) }}
{% endmacro %}
