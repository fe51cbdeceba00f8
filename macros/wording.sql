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


{# Ford's, Ross Stores', Macy's. #}
{% macro possessive(name) -%}
    {{ name }} || if(ends_with({{ name }}, '''s'), '', if(ends_with({{ name }}, 's'), '''', '''s'))
{%- endmacro %}


{# The verb for a line, by the noun that heads it: "proceeds from the sale of land" were. #}
{% macro was_or_were(line) -%}
    if(regexp_matches({{ rewritten(line, 'head_noun') }}, '[a-rt-z]s$'), 'were', 'was')
{%- endmacro %}


{# A label as it stands inside a sentence. Initials keep their capitals, as do names in prose. #}
{% macro in_lower_case(label) -%}
    case
        when {{ label }} = upper({{ label }}) then lower({{ label }})
        -- A long word in lower case shows that the capitals of the others are meant.
        when regexp_matches({{ label }}, '^[A-Z][a-z]\S* ([a-z]{4}|.*\b[a-z]{7})')
            then {{ words_lowered(
                'lower(' ~ label ~ '[1]) || ' ~ label ~ '[2:]', matches('word', 'common_word')
            ) }}
        else {{ words_lowered(label, 'not ' ~ matches('word', 'initials')
            ~ ' or ' ~ matches('word', 'not_initials')) }}
    end
{%- endmacro %}


{% macro words_lowered(text, condition) -%}
    array_to_string(list_transform(
        string_split({{ text }}, ' '), lambda word: if({{ condition }}, lower(word), word)
    ), ' ')
{%- endmacro %}


{% macro capitalized(text) -%}
    upper({{ text }}[1]) || {{ text }}[2:]
{%- endmacro %}
