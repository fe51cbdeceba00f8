-- One row per stage of each dataset built in this work folder.
{{ config(materialized='view', tags=['ledger']) }}
-- depends_on: {{ ref('xbrl_funnel') }}
-- depends_on: {{ ref('items_funnel') }}
-- depends_on: {{ ref('finqa_funnel') }}
-- depends_on: {{ ref('tatqa_funnel') }}
-- depends_on: {{ ref('mix_funnel') }}

{{ of_built_datasets('funnel', {
    'position': 'integer', 'stage': 'varchar', 'grain': 'varchar',
    'entered': 'bigint', 'dropped': 'bigint', 'kept': 'bigint',
}) }}
order by dataset, position
