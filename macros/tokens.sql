{#
    The lower-case words and numbers of a text, in order and with repeats. A figure such as
    "1,496.5" is one token, and a possessive "'s" is none.
#}
{% macro tokens(text) -%}
    regexp_extract_all(
        lower({{ text }}), '(\pN+(?:[.,]\pN+)+|[\pL\pN]+)(?:[''’]s\b)?', 1
    )
{%- endmacro %}
