-- One row per flag put to the confirmers: pass 3's, and pass 1's where its row can still ship.
with

open_rows as (select distinct positive_id from {{ ref('item_queue_3') }}),

flags as (
    select * from {{ ref('item_verdicts_1') }}
    union all
    select * from {{ ref('item_verdicts_3') }}
)

select
    positive_id,
    passage_id,
    queue.rank,
    queue.query,
    queue.company,
    flags.criterion
from flags
inner join {{ ref('item_queue_1') }} as queue using (positive_id, passage_id)
semi join open_rows using (positive_id)
where flags.verdict
