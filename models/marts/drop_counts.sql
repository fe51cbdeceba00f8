-- One row per stage and reason of each dataset built in this work folder.
{{ config(materialized='view', tags=['ledger']) }}
-- depends_on: {{ ref('xbrl_drop_counts') }}
-- depends_on: {{ ref('items_drop_counts') }}
-- depends_on: {{ ref('finqa_drop_counts') }}
-- depends_on: {{ ref('tatqa_drop_counts') }}
-- depends_on: {{ ref('mix_drop_counts') }}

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
