-- One row per stage of each dataset built in this work folder.
{{ config(materialized='view', tags=['ledger']) }}

{{ of_built_datasets('funnel', {
    'position': 'integer', 'stage': 'varchar', 'grain': 'varchar',
    'entered': 'bigint', 'dropped': 'bigint', 'kept': 'bigint',
}) }}
order by dataset, position
