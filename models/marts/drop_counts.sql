-- One row per stage and reason of each dataset built in this work folder.
{{ config(materialized='view', tags=['ledger']) }}

with

counts as (
    {{ of_built_datasets('drop_counts', {
        'stage': 'varchar', 'grain': 'varchar', 'reason': 'varchar', 'dropped': 'bigint',
    }) }}
)

select
    counts.*,
    reasons.explanation
from counts
left join {{ ref('drop_reasons') }} as reasons using (dataset, reason)
