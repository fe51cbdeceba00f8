-- One row per negative that is put to the first judge, which is pass 1 or the local judge.
{{ config(materialized='view') }}

select
    candidates.positive_id,
    candidates.passage_id,
    candidates.rank,
    candidates.is_same_item,
    candidates.margin,
    cases.query,
    cases.company
from {{ ref('item_candidates') }} as candidates
inner join {{ ref('item_cases') }} as cases on candidates.positive_id = cases.passage_id
where candidates.is_kept and cases.is_kept
