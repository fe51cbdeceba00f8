-- One row per judged negative, with what the judges decided. `is_kept` marks those that would ship.
with

queue as (select * from {{ ref('item_pass_1_queue') }}),

-- A ruling is a verdict that deletes or clears a negative. When pass 3 objects to a negative, that
-- is no ruling yet: the panel decides.
rulings as (
    select
        *,
        role in ('local_judge', 'pass_1', 'pass_2')
        or (role = 'pass_3' and verdict is distinct from true)
        or (role = 'panel' and criterion = 'same_subject') as is_ruling
    from {{ ref('item_verdicts') }}
),

verdicts as (
    select
        positive_id,
        passage_id,
        -- The role that deleted it, or failed to judge it.
        any_value(role) filter (is_ruling and verdict is distinct from false) as deleting_role,
        bool_or(is_ruling and verdict is null) as is_judge_failed,
        bool_or(is_ruling and role in ('local_judge', 'pass_3', 'panel') and not verdict)
            as is_cleared,
        bool_or(role = 'panel' and criterion = 'answers' and verdict) as is_extra_positive,
        min(coalesce(error, quote, cast(score as varchar))) as evidence
    from rulings
    group by all
),

judged as (
    select
        queue.* exclude (query, company),
        if(deleting_role = 'panel', 'pass_3', deleting_role) as deleted_by,
        is_judge_failed,
        coalesce(is_cleared, false) as is_cleared,
        coalesce(is_extra_positive, false) as is_extra_positive,
        evidence,
        row_number() over (
            partition by positive_id, deleted_by is null order by margin, rank
        ) = 1 as is_hardest
    from queue
    inner join verdicts using (positive_id, passage_id)
)

select
    * exclude (is_hardest),
    -- The hardest negative always ships, whatever its Item, since it is what keeps a keyword search
    -- from finding the positive.
    deleted_by is null and row_number() over (
        partition by positive_id, deleted_by is null
        order by is_hardest desc, is_same_item desc, margin, rank
    ) <= {{ var('items_max_negatives') }} as is_kept
from judged
