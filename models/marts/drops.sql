-- One row per reason for one thing left out, over every dataset built in this work folder.
{{ config(materialized='view', tags=['ledger']) }}
-- depends_on: {{ ref('xbrl_drops') }}
-- depends_on: {{ ref('items_drops') }}
-- depends_on: {{ ref('finqa_drops') }}
-- depends_on: {{ ref('tatqa_drops') }}
-- depends_on: {{ ref('mix_drops') }}

{{ of_built_datasets('drops', {
    'stage': 'varchar', 'grain': 'varchar', 'reason': 'varchar',
    'row_id': 'varchar', 'subject': 'varchar', 'detail': 'varchar',
}) }}
