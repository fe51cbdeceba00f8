-- One row per question in each exported config.
{{ config(materialized='view') }}
with

triplets as not materialized (select * from {{ ref('qa_triplets') }})

select
    'full' as config,
    source,
    split,
    row_id as row_key,
    row_id,
    query,
    document,
    hard_negatives
from triplets
union all
select
    'hn8' as config,
    source,
    split,
    row_id as row_key,
    row_id,
    query,
    document,
    list_slice(hard_negatives, 1, greatest({{ var('qa_hardest_negatives') }}, 1)) as hard_negatives
from triplets
union all
-- A question names no company, so without this another filing's units in the batch can answer it.
select
    'contextual' as config,
    source,
    split,
    row_id as row_key,
    row_id,
    context || query as query,
    list_transform(document, lambda unit: context || unit) as document,
    list_transform(hard_negatives, lambda unit: context || unit) as hard_negatives
from triplets
where source = 'finqa'
