-- One row per dataset that this build exports. The default selector builds this model and all that
-- it needs, so a dataset whose input is not named keeps its tables and its export.
{{ config(materialized='view') }}

-- depends_on: {{ ref('settings') }}
select unnest(cast([
    {%- for name, dataset in named_datasets().items() if dataset.configs %}
        '{{ name }}', -- {{ ref(name ~ '_export') }}
    {%- endfor %}
] as varchar[])) as dataset
