{# The Jaccard index of two lists, each without repeats. DuckDB's jaccard() compares characters. #}
{% macro jaccard(left, right) -%}
    list_transform(
        [len(list_intersect({{ left }}, {{ right }}))],
        lambda shared: shared / (len({{ left }}) + len({{ right }}) - shared)
    )[1]
{%- endmacro %}
