-- One row per candidate negative, which is any unit of a question's page that is not its gold.
-- `reason` names the first rule that rejects it.
with

questions as (
    select * from {{ ref('qa_questions') }}
    where reason is null
),

units as (
    select
        * exclude (text, content, figures),
        page || ' ' || unit as place
    from {{ ref('qa_units') }}
),

evidence as (select * from {{ ref('qa_evidence') }}),

-- This includes golds too short to ship, as the published dataset does: a text that answers one row
-- is never a negative of another.
golds as (
    select
        questions.row_id,
        questions.split,
        units.unit_id,
        units.place,
        units.text_id
    from evidence
    inner join questions on evidence.row_id = questions.row_id
    inner join units on evidence.unit_id = units.unit_id
    where evidence.role = 'gold'
),

suspects as (
    select
        row_id,
        unit_id,
        min(role) as role
    from evidence
    where role in ('holds_answer', 'may_hold_answer', 'related_paragraph')
    group by row_id, unit_id
),

page_mates as (
    select
        questions.row_id,
        questions.split,
        units.*
    from questions
    inner join units on questions.page_id = units.page_id
    anti join golds on questions.row_id = golds.row_id and units.unit_id = golds.unit_id
    where questions.row_id in (select asked.row_id from golds as asked)
),

flagged as (
    select
        page_mates.row_id,
        page_mates.unit_id,
        page_mates.text_id,
        case
            when page_mates.is_filler then 'filler'
            when (page_mates.row_id, page_mates.text_id) in (select (row_id, text_id) from golds)
                then 'own_gold_copy'
            when (page_mates.split, page_mates.place) in (select (split, place) from golds)
                then 'sibling_gold'
            -- Boilerplate recurs word for word in other years' filings and other companies'.
            when (page_mates.split, page_mates.text_id) in (select (split, text_id) from golds)
                then 'cross_page_gold'
        end as published_reason,
        coalesce(if(page_mates.is_fragment, 'fragment', null), suspects.role) as own_reason
    from page_mates
    left join suspects
        on page_mates.row_id = suspects.row_id and page_mates.unit_id = suspects.unit_id
)

select
    row_id,
    unit_id,
    coalesce(
        published_reason,
        min(own_reason) over same_text,
        if(unit_id > min(unit_id) over same_text, 'repeated_negative', null)
    ) as reason,
    published_reason is null as passes_published_rules
from flagged
window same_text as (partition by row_id, text_id)
