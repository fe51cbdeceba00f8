{#
    A seed's rows come from the plugin, which reads the user's file in the var `seeds` if there is
    one, and else the bundled file. dbt itself could read only the bundled one.
#}

{% materialization seed, adapter='duckdb' %}
    {% call statement('main', auto_begin=false) %}
        create or replace table {{ this }} as
        select unnest(
            from_json_strict(seed_json('{{ model.name }}'), seed_structure('{{ model.name }}')),
            max_depth := 2
        )
    {% endcall %}
    {# dbt requires this result, and prints it under `dbt seed --show`. #}
    {% set shown = run_query('from ' ~ this) if invocation_args_dict.get('show') else none %}
    {% do store_result('agate_table', 'OK', shown) %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}
