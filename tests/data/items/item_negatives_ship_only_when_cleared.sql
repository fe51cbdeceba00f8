-- Shipped negatives that the last judge never cleared.
select
    negatives.positive_id,
    negatives.passage_id
from {{ ref('item_negatives') }} as negatives
inner join {{ ref('item_outcomes') }} as outcomes on negatives.positive_id = outcomes.passage_id
where outcomes.is_kept and negatives.is_kept and not negatives.is_cleared
