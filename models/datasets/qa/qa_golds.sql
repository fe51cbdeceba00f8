-- One row per gold, which is a unit that answers a question. `reason` says why it does not ship.
with

evidence as (
    select * from {{ ref('qa_evidence') }}
    where role = 'gold'
),

units as (select * from {{ ref('qa_units') }})

select
    evidence.row_id,
    units.unit_id,
    case
        when units.is_filler or units.is_fragment then 'junk_gold'
        when units.unit_id > min(units.unit_id) over same_text then 'repeated_gold'
    end as reason
from evidence
inner join units on evidence.unit_id = units.unit_id
window same_text as (partition by evidence.row_id, units.text_id)
