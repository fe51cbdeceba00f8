{# A company's name as people say it. The words that these rules look for are in `company_words`. #}

{# EDGAR adds a state, /NEW or /OLD to names: "WELLS FARGO & CO/MN". A/S is a Danish legal form. #}
{% macro legal_name(name) -%}
    trim(regexp_replace(
        {{ name }}, '(\w\w\.?|\W) ?([/\\] ?([A-Za-z]{2,3}\.?)? ?)+$|[ .][/\\].*$', '\1'
    ))
{%- endmacro %}


{# EDGAR lists a founder's surname first, so "LILLY ELI & CO" becomes "ELI LILLY & CO". #}
{% macro in_spoken_order(name) -%}
    regexp_replace(
        regexp_replace({{ name }}, ' COM INC\b', '.COM INC'),
        '^([A-Z]{3,}) ([A-Z] [A-Z]|(?:[A-Z] )?(?:{{ company_words('given_name') }})(?: [A-Z])?) '
        || '(& )?(CO|COMPANIES|CORP|GROUP|INC)\b',
        '\2 \1 \3\4'
    )
{%- endmacro %}


{#
    A legal name without "The" and its legal form, in the case in which it was given. If only an
    everyday word would be left, as of "News Corp", the name stays whole.
#}
{% macro short_name(name) -%}
    {%- set stem -%}
        regexp_replace(
            regexp_replace({{ name }}, '^the\s+|[®™]|\s*\(\w+\)$', '', 'gi'),
            '([ ,]+(& |and )?({{ company_words('legal_form') }})\.?)+$', '', 'i'
        )
    {%- endset -%}
    if(
        regexp_full_match({{ stem }}, '.?|{{ company_words('everyday_word') }}', 'i'),
        {{ name }},
        {{ stem }}
    )
{%- endmacro %}


{# "FORD MOTOR CO" becomes "Ford Motor Co". A name that has small letters of its own keeps them. #}
{% macro in_name_case(name) -%}
    if(
        regexp_matches(replace({{ name }}, 'Mc', ''), '\p{Ll}'),
        {{ name }},
        replace(array_to_string(list_transform(
            regexp_extract_all(upper({{ name }}), '[\pL'']+|[^\pL'']+'),
            lambda word: case
                {%- for known in seed_rows('xbrl_name_words', 'order by word') %}
                when word = {{ quoted(known['word']) }} then {{ quoted(known['spelling']) }}
                {%- endfor %}
                -- Short words and those without a vowel are initials: EOG, CSX, NYSE.
                when len(word) <= 3 or not regexp_matches(word, '[AEIOU].') then word
                when regexp_matches(word, '^(MC|O'')')
                    then word[1] || lower(word[2]) || word[3] || lower(word[4:])
                else word[1] || lower(word[2:])
            end
        ), ''), '.Com', '.com')
    )
{%- endmacro %}


{# The words of one role as alternatives of a pattern. "L.L.C" also matches "LLC" and "L L C". #}
{% macro company_words(role) -%}
    {%- for row in seed_rows('company_words', "where role = '" ~ role ~ "' order by word") -%}
        {{ row['word'] | replace("'", "''") | replace('.', '\\.? ?') }}{{ '|' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
