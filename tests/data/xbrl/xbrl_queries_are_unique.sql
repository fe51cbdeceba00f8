-- No two questions share a query or an id.
with

questions as (select * from {{ ref('xbrl_questions') }}),

facts as (select * from {{ ref('xbrl_question_facts') }}),

identities as (
    select unnest([lower(facts.query), facts.row_id]) as identity
    from facts
    inner join questions using (question_id)
    where questions.is_kept
)

select identity from identities
group by all
having count(*) > 1 or identity is null
