{# Whether the company is held out for FinanceBench. The mix then holds nothing of it, in any year. #}
{% macro is_benchmark_company(cik) -%}
    (
        {{ cik }} in (select benchmark.cik from {{ ref('financebench_company_years') }} as benchmark)
        and {{ is_held_out(cik) }}
    )
{%- endmacro %}


{# The companies whose statements can go into the mix. #}
{% macro mix_companies() %}
    select * from {{ ref('xbrl_companies') }}
    where split = 'train' and not {{ is_benchmark_company('cik') }}
{% endmacro %}


{# A var as the mix has settled it, which may come from the build of one of its producers. #}
{% macro mix_var(name) -%}
    (select cast(vars ->> ({{ name }}) as double) from {{ ref('mix_sources') }})
{%- endmacro %}


{#
    Some columns of one relation of the contract, from every producer that the mix blends. It has no
    ref to them, because a producer may come from an earlier build, or be absent. `or_declared`
    is a key under which a producer's declaration can name another relation to read.
#}
{% macro of_producers(relation, columns, or_declared=none) %}
    select
        cast(null as varchar) as producer
        {%- for name, type in columns.items() %},
        cast(null as {{ type }}) as {{ name }}
        {%- endfor %}
    where false
    {%- set sources = ref('mix_sources') %}
    {%- if execute and load_cached_relation(sources) %}
        {%- for producer in run_query('select unnest(producers) from ' ~ sources).columns[0] %}
            {%- set dataset = declared('datasets')[producer] %}
            {%- set own = dataset.get('prefix', producer) ~ '_' ~ relation %}
    union all by name
    select '{{ producer }}' as producer, columns(lambda name: name in {{ columns | list }})
    from {{ dataset.get(or_declared, own) }}
        {%- endfor %}
    {%- endif %}
{% endmacro %}


{# Two producers may use one key for different texts, so each one's keys are scrambled. #}
{% macro mix_key(document_key) -%}
    xor({{ document_key }}, cast(hash(producer) >> 1 as bigint))
{%- endmacro %}
