{# The `datasets` or the `inputs` of dbt_project.yml, by name. The SQL linter knows no vars. #}
{% macro declared(what) %}
    {{ return(var(what) if var(what) is mapping else {}) }}
{% endmacro %}


{# Those that this build makes: the ones whose input is named, or all of them for the sample. #}
{% macro named_datasets() %}
    {%- set given, named = [], {} %}
    {%- for input in declared('inputs') if var(input, none) %}
        {%- do given.append(input) %}
    {%- endfor %}
    {%- for name, dataset in declared('datasets').items() %}
        {%- if not given or dataset.inputs | select('in', given) | list %}
            {%- do named.update({name: dataset}) %}
        {%- endif %}
    {%- endfor %}
    {{ return(named) }}
{% endmacro %}


{# The document key of a text, from its `md5_number`. #}
{% macro text_key(digest) -%}
    cast({{ digest }} % 9223372036854775807 as bigint)
{%- endmacro %}
