{#
    Patterns live in seeds. DuckDB would compile a pattern that comes from a column once for every
    row, which is 20 times slower, so these macros write a seed's patterns into the SQL.

    The calling model comes to depend on the seed. Its unit tests must list the seed as an input,
    with no rows, and they run on the real patterns.
#}

{% macro seed_rows(seed, clauses='') -%}
    {%- do ref(seed) if not execute -%}
    {%- set relation = api.Relation.create(target.database, target.schema, seed) if execute -%}
    {{ return(run_query('select * from ' ~ relation ~ ' ' ~ clauses).rows if relation else []) }}
{%- endmacro %}


{% macro quoted(text) -%}
    '{{ (text or '') | replace("'", "''") }}'
{%- endmacro %}


{# The text after each step of a rule set of `xbrl_rewrites`. #}
{% macro rewritten(text, rule_set) -%}
    {%- set rules = seed_rows('xbrl_rewrites', "where rule_set = '" ~ rule_set ~ "' order by step") -%}
    {% for rule in rules %}regexp_replace({% endfor %}{{ text }}
    {%- for rule in rules -%}
        , {{ quoted(rule['pattern']) }}, {{ quoted(rule['replacement']) }}, 'g')
    {%- endfor -%}
{%- endmacro %}


{# Whether the text matches the seed's pattern of that name. #}
{% macro matches(text, name, seed='xbrl_patterns') -%}
    (false
    {%- for rule in seed_rows(seed, "where name = '" ~ name ~ "'") %} or regexp_matches({{ text }}, {{ quoted(rule['pattern']) }})
    {%- endfor -%})
{%- endmacro %}


{# The seed's pattern of that name, as a literal. #}
{% macro pattern(name, seed='xbrl_patterns') -%}
    {{ quoted(seed_rows(seed, "where name = '" ~ name ~ "'") | map(attribute='pattern') | join('|')) }}
{%- endmacro %}
