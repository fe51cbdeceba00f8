{# Stops a build that would put the fictional sample and real data in one warehouse. #}
{% macro keep_sample_apart() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set is_sample = not (var('dera') or var('tenk') or var('finqa') or var('tatqa')) %}
        {% set held = run_query(
            "create table if not exists workdir as select " ~ is_sample ~ " as is_sample;"
            ~ "select is_sample from workdir"
        ) %}
        {% if held[0][0] != is_sample %}
            {% do exceptions.raise_compiler_error(
                target.path ~ (
                    " holds real data, and no input is named. Name one, or give the sample"
                    if is_sample else " holds the fictional sample. Give real data"
                ) ~ " a work folder of its own."
            ) %}
        {% endif %}
    {% endif %}
{% endmacro %}
