-- One row per FinQA question, with its evidence and its negatives.
select
    row_id,
    split,
    query,
    document,
    hard_negatives,
    meta_record_id,
    meta_page,
    meta_company,
    meta_year,
    meta_gold_units,
    meta_negative_units,
    meta_ranked_by
from {{ ref('qa_triplets') }}
where source = 'finqa'
order by split, position
