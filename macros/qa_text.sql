{# Text on one line, with single spaces. Every evidence unit and question passes through it. #}
{% macro qa_tidy(text) -%}
    trim(regexp_replace({{ text }}, '[\s\pZ]{2,}|[^\S ]|[^\PZ ]', ' ', 'g'))
{%- endmacro %}


{#
    A table row in FinQA's wording: the one renderer of golds and negatives, for both sources.
    `cells` is a list of (column header, value).
#}
{% macro qa_render_row(lead, row_name, cells) -%}
    concat({{ lead }}, ' ', array_to_string(list_transform(
        {{ cells }},
        lambda cell: concat('the ', {{ row_name }}, ' of ', cell[1], ' is ', cell[2], ' ;')
    ), ' '))
{%- endmacro %}


{# The distinct numbers in a text, without sign or unit: "(1,496.50)" and "$1496.5" are one. #}
{% macro qa_figures(text) -%}
    list_distinct(list_transform(
        regexp_extract_all({{ text }}, '\d+(?:,\d{3})*(?:\.\d+)?|\.\d+'),
        lambda digits: cast(replace(digits, ',', '') as double)
    ))
{%- endmacro %}


{% macro qa_is_year(figure) -%}
    ({{ figure }} between 1900 and 2099 and {{ figure }} = round({{ figure }}))
{%- endmacro %}


{# Whether a figure is rare enough to mark evidence. A year, 5 or 200 turns up anywhere by chance. #}
{% macro qa_is_telling(figure) -%}
    (
        len(trim(replace(cast({{ figure }} as varchar), '.', ''), '0')) >= 3
        and not {{ qa_is_year(figure) }}
    )
{%- endmacro %}


{# A text's tokens with a space around each, so that `contains` finds only whole words. #}
{% macro qa_phrase(text) -%}
    concat(' ', array_to_string({{ tokens(text) }}, ' '), ' ')
{%- endmacro %}
