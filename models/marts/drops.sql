-- One row per reason for one thing left out, over every dataset built in this work folder.
{{ config(materialized='view', tags=['ledger']) }}

{{ of_built_datasets('drops', {
    'stage': 'varchar', 'grain': 'varchar', 'reason': 'varchar',
    'row_id': 'varchar', 'subject': 'varchar', 'detail': 'varchar',
}) }}
