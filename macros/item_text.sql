{# Matching and tokenizing the text of 10-K Items. #}

{# The patterns that the seed item_patterns has for `rule`, as one SQL string. #}
{% macro item_pattern(rule) -%}
    {%- set rows = seed_rows('item_patterns', "where rule = '" ~ rule ~ "'") -%}
    {{ quoted(rows | map(attribute='pattern') | join('|')) if rows else 'null' }}
{%- endmacro %}


{% macro item_matches(text, rule) -%}
    coalesce(regexp_matches({{ text }}, {{ item_pattern(rule) }}, 'i'), false)
{%- endmacro %}


{% macro item_words(text) -%}
    string_split(replace({{ text }}, e'\n\n', ' '), ' ')
{%- endmacro %}


{#
    Selects (keys, term), with repeats, for each token of a relation's `text` that is no stop word.
    If the relation `wanted` is given, only its terms count. Each distinct word is tokenized once,
    which is several times as fast as tokenizing each text.
#}
{% macro item_terms(relation, keys, text, wanted=none) %}
    with

    spellings as not materialized (
        select {{ keys }}, unnest({{ item_words(text) }}) as spelling from {{ relation }}
    ),

    vocabulary as materialized (
        select spelling, term
        from (
            select spelling, unnest({{ tokens('spelling') }}) as term
            from (select distinct spelling from spellings)
        )
        where term not in (select word from {{ ref('stop_words') }})
        {% if wanted %} and term in (select term from {{ wanted }}) {% endif %}
    )

    select {{ keys }}, term from spellings inner join vocabulary using (spelling)
{% endmacro %}
