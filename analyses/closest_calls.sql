-- The shipped Item negatives that the local judge came nearest to deleting. A false negative is
-- likeliest to be among these.
-- parameter rows = 20: how many to show
-- dataset: items
select
    round(verdicts.score, 3) as similarity,
    outcomes.row_id,
    outcomes.query,
    labels.subject as negative
from item_verdicts as verdicts
inner join item_negatives as negatives using (positive_id, passage_id)
inner join item_locations as labels using (passage_id)
inner join item_outcomes as outcomes on verdicts.positive_id = outcomes.passage_id
where negatives.is_kept and outcomes.is_kept and verdicts.score is not null
order by verdicts.score desc, outcomes.row_id, negative
limit cast(getvariable('rows') as integer);
