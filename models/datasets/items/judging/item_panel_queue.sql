-- One row per objection that the panel votes on: each of pass 3, and each of pass 1 whose row can
-- still ship.
with

open_rows as (select distinct positive_id from {{ ref('item_pass_3_queue') }}),

flags as (
    select * from {{ ref('item_pass_1_verdicts') }}
    union all
    select * from {{ ref('item_pass_3_verdicts') }}
)

select
    positive_id,
    passage_id,
    queue.rank,
    queue.query,
    queue.company,
    flags.criterion
from flags
inner join {{ ref('item_pass_1_queue') }} as queue using (positive_id, passage_id)
semi join open_rows using (positive_id)
where flags.verdict
