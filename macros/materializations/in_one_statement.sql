{#
    dbt builds a model under another name, swaps it in and drops the old one: about eight
    statements. DuckDB's `create or replace` is as safe, and is one. A model that needs more than
    that goes to dbt's own materialization.
#}

{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% if model.language == 'sql' %}
        {{ return(in_one_statement('table') or dbt.materialization_table_duckdb()) }}
    {% endif %}

    {# dbt runs a Python model only from the materialization itself, so it cannot be handed on. #}
    {% set staged = make_intermediate_relation(this.incorporate(type='table')) %}
    {{ drop_relation_if_exists(load_cached_relation(staged)) }}
    {{ run_hooks(pre_hooks) }}
    {% call statement('main', language='python') -%}
        {{ create_table_as(false, staged, compiled_code, 'python') }}
    {%- endcall %}
    {% set existing = load_cached_relation(this) %}
    {% call statement('swap') %}
        drop {{ existing.type if existing else 'table' }} if exists {{ this }};
        alter table {{ staged }} rename to {{ this.identifier }}
    {% endcall %}
    {{ run_hooks(post_hooks) }}
    {{ adapter.commit() }}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{% materialization view, adapter='duckdb' %}
    {{ return(in_one_statement('view') or dbt.materialization_view_duckdb()) }}
{% endmaterialization %}


{% macro in_one_statement(type) %}
    {% set existing = load_cached_relation(this) %}
    {% if (existing and existing.type != type)
        or pre_hooks or post_hooks or config.get('contract').enforced or config.get('indexes')
        or config.get('sql_header') or config.persist_relation_docs() or config.persist_column_docs()
    %}
        {{ return(none) }}
    {% endif %}
    {% call statement('main', auto_begin=false) %}
        create or replace {{ type }} {{ this }} as (
            {{ compiled_code }}
        )
    {% endcall %}
    {{ return({'relations': [this.incorporate(type=type)]}) }}
{% endmacro %}
