-- One row per TAT-QA question, with its evidence and its negatives.
with

positions as (
    select
        row_key as row_id,
        position
    from {{ ref('qa_positions') }}
    where config = 'full' and layout = 'triplets'
)

select
    row_id,
    split,
    position,
    query,
    document,
    hard_negatives,
    meta_record_id,
    meta_page,
    meta_gold_units,
    meta_negative_units,
    meta_ranked_by
from {{ ref('qa_triplets') }}
inner join positions using (row_id)
where source = 'tatqa'
order by split, position
