-- One row per dataset that can give the mix rows. The mix waits for those that this build makes,
-- and for the exports from the same inputs, so that nothing reaches it that has failed a test.
{{ config(materialized='view') }}
{%- set mix = declared('datasets').get('mix', {'blends': []}) %}
{%- for name, dataset in named_datasets().items() if name != 'mix' %}
    {%- if name in mix.blends %}
        -- {{ ref(dataset.get('prefix', name) ~ '_answers') }}
    {%- endif %}
    {%- if dataset.configs and dataset.inputs | select('in', mix.inputs) | list %}
        -- {{ ref(name ~ '_export') }}
    {%- endif %}
{%- endfor %}

select unnest({{ mix.blends }}) as producer
