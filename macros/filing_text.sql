{# How the filings dataset compares words and figures. #}

{#
    The distinct stems of a text's words. "Leases" and "lease" share one, as do "recognize" and
    "recognition".
#}
{% macro stems(text) -%}
    list_distinct(list_transform(
        regexp_extract_all(lower({{ text }}), '[a-z][a-z&]+'), lambda word: rtrim(word[:6], 'es')
    ))
{%- endmacro %}


{# The items of a seed's cell, which are written "one | two". #}
{% macro alternatives(cell) -%}
    coalesce(regexp_split_to_array(trim({{ cell }}), '\s*\|\s*'), [])
{%- endmacro %}


{# The power of ten of a positive number's first digit. #}
{% macro exponent(number) -%}
    cast(floor(log10({{ number }}) + 1e-13) as integer)
{%- endmacro %}


{# One key for a positive number at every scale: 1,250 (thousands) and 1.25 (million) share it. #}
{% macro scale_free(number) -%}
    cast(round({{ number }} / 1000 ** floor({{ exponent(number) }} / 3) * 1e9) as bigint)
{%- endmacro %}


{#
    The keys under which a positive number may be printed, rounded or cut to at least `fewest`
    digits. With two, 13,626 gives those of 13, 14, 13.6, 13.62, 13.63 and 13.626.
#}
{% macro printed_forms(number, fewest=2) -%}
    {%- set last_place -%} 10 ** ({{ exponent(number) }} + 1 - digits) {%- endset -%}
    {#- The 1e-4 keeps a float such as 1362.99999 from being cut to 1362. -#}
    {%- set head -%} {{ number }} / {{ last_place }} + 1e-4 {%- endset -%}
    list_distinct(flatten(list_transform(range({{ fewest }}, 13), lambda digits: list_transform(
        [floor({{ head }}), round({{ head }})],
        lambda whole: {{ scale_free('(whole * ' ~ last_place ~ ')') }}
    ))))
{%- endmacro %}


{# Whether `text` matches the pattern in `column` of the seed's row whose `key` is `value`. #}
{% macro matches_own_pattern(text, value, seed, key, column='pattern') -%}
    case
        when {{ text }} is null then false
        {%- for row in seed_rows(seed, 'order by all') %}
        when {{ value }} = {{ quoted(row[key]) }}
            then regexp_matches({{ text }}, {{ quoted(row[column]) }}, 'i')
        {%- endfor %}
        else false
    end
{%- endmacro %}


{# The length of a fact's period in quarters, and 0 for a balance. #}
{% macro quarters_of(fact) -%}
    coalesce(cast(round(({{ fact }}.period_end - {{ fact }}.period_start) / 91.3) as integer), 0)
{%- endmacro %}


{#
    Whether a number whose key is among a fact's `rough_keys` counts as printing it. One digit is
    enough only with a unit: "$1 billion" prints 1,240 million, and "Note 1" does not.
#}
{% macro is_printing(fact, number) -%}
    ({{ number }}.has_unit or list_contains({{ fact }}.number_keys, {{ number }}.number_key))
{%- endmacro %}


{# Whether another year's filing gives another answer. A policy or a risk stays the same. #}
{% macro turns_on_period(question) -%}
    ({{ question }}.figure_keys is not null)
{%- endmacro %}


{# The key of a text in one layout. `text_id` is whatever tells that text from the others. #}
{% macro layout_key(text_id, header, has_spaces) -%}
    cast(
        md5_number_lower(concat_ws('|', {{ text_id }}, {{ header }}, {{ has_spaces }})) >> 1
        as bigint
    )
{%- endmacro %}
