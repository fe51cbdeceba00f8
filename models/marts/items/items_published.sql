-- One row per exported triplet, with its place in its split's seeded shuffle.
{{ config(materialized='view') }}

select
    'default' as config,
    split,
    row_number() over (partition by split order by {{ draw(['row_id']) }}, row_id) - 1 as position,
    query,
    document,
    hard_negatives,
    extra_positives,
    row_id,
    columns('^meta_')
from {{ ref('item_triplets') }}
