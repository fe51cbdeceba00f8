{#
    Patterns live in seeds, but DuckDB compiles a pattern that comes from a column once for every
    row, which is 20 times slower. These macros read the seed and write its patterns into the SQL.
    A model that calls them names the seed in a `depends_on` comment.
#}

{% macro seed_rows(seed, clauses='') -%}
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


{# Whether the text matches the pattern of that name in `xbrl_patterns`. #}
{% macro matches(text, name) -%}
    (false
    {%- for rule in seed_rows('xbrl_patterns', "where name = '" ~ name ~ "'") %} or regexp_matches({{ text }}, {{ quoted(rule['pattern']) }})
    {%- endfor -%})
{%- endmacro %}
