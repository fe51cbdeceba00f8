-- One row per shipped question and text that answers it, or may.
with

kept as (
    select * from {{ ref('qa_rows') }}
    where reason is null
),

evidence as (select * from {{ ref('qa_evidence') }}),

units as (select * from {{ ref('qa_units') }}),

-- "What was the percentage change in net revenue?" is asked of many pages, in the same words.
wordings as (
    select
        kept.source,
        lower(kept.query) as wording,
        units.text_id,
        bool_or(evidence.role in ('gold', 'holds_answer')) as is_certain
    from evidence
    inner join kept using (row_id)
    inner join units using (unit_id)
    group by all
)

select
    kept.row_id,
    wordings.text_id,
    wordings.is_certain
from kept
inner join wordings on kept.source = wordings.source and lower(kept.query) = wordings.wording
