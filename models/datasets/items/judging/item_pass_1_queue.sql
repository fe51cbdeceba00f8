-- One row per negative put to the first judge: pass 1, or else the local one.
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
