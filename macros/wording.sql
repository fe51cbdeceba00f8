{# A template with its {placeholders} filled in one pass, so that no value is read as a template. #}
{% macro filled(template, values) -%}
    format(
        {{ 'replace(' * values | length }}{{ template }}
        {%- for name in values %}, {{ quoted('{' ~ name ~ '}') }}, '{{ '{' ~ loop.index0 ~ '}' }}'){% endfor %}
        {%- for value in values.values() %},
        coalesce(cast({{ value }} as varchar), '')
        {%- endfor %}
    )
{%- endmacro %}


{# A label as it stands inside a sentence. Initials keep their capitals, as do names in prose. #}
{% macro in_lower_case(label) -%}
    case
        when {{ label }} = upper({{ label }}) then lower({{ label }})
        -- A long word in lower case shows that the capitals of the others are meant.
        when regexp_matches({{ label }}, '^[A-Z][a-z]\S* ([a-z]{4}|.*\b[a-z]{7})')
            then lower({{ label }}[1]) || {{ label }}[2:]
        else array_to_string(list_transform(
            string_split({{ label }}, ' '),
            lambda word: if(
                regexp_matches(word, '^\W*([A-Z&.]{2,4}s?|[A-C])\W*$')
                and word not in ('NET', 'CASH', 'AND', 'OF', 'IN'),
                word, lower(word)
            )
        ), ' ')
    end
{%- endmacro %}
