-- One row per distinct query that ships and text that answers it, or may. "What was the
-- percentage change in net revenue?" is asked of many pages, in the same words.
with

kept as (
    select * from {{ ref('qa_rows') }}
    where reason is null
),

evidence as (select * from {{ ref('qa_evidence') }}),

units as (select * from {{ ref('qa_units') }})

select
    kept.query_id,
    units.text_id,
    bool_or(evidence.role in ('gold', 'holds_answer')) as is_certain,
    bool_or(evidence.role = 'gold' and kept.split = 'train') as is_train_gold
from evidence
inner join kept using (row_id)
inner join units using (unit_id)
group by all
