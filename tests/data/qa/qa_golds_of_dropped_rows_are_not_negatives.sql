-- A gold stays out of its split's negatives even when it, or its question, does not ship.
select
    dataset,
    split,
    unnest(hard_negatives) as text
from ({{ triplets('qa', has_one_positive=false) }})
where config = 'full'
intersect
select
    questions.source,
    questions.split,
    units.text
from {{ ref('qa_golds') }} as golds
inner join {{ ref('qa_rows') }} as questions on golds.row_id = questions.row_id
inner join {{ ref('qa_units') }} as units on golds.unit_id = units.unit_id
