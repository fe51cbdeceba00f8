-- One row per question and chunk of the same company that may not be its negative, in any filing.
-- `is_certain` marks the chunks that do answer, and `may_answer` those to keep out of its batch.
with

questions as not materialized (select * from {{ ref('filing_questions') }}),

filers as (select * from {{ ref('filing_filers') }}),

figure_matches as (select * from {{ ref('filing_figure_matches') }}),

cues as (select * from {{ ref('filing_cues') }}),

explanations as (select * from {{ ref('filing_explanations') }}),

user_stretches as (
    select * from {{ ref('chunk_sources') }}
    where is_users
),

asked as (
    select * from questions
    where is_kept
),

-- A policy or a risk reads the same in every year, so any of a company's filings can answer. A
-- table or a change belongs to its period, which an amendment shares with its original.
scopes as materialized (
    select
        asked.question_key,
        asked.kind,
        asked.topic,
        asked.cues,
        other.filing_key
    from asked
    inner join filers as own using (filing_key)
    inner join filers as other on own.company_key = other.company_key
    where
        asked.kind != 'figure'
        and (own.period_end = other.period_end or not {{ turns_on_period('asked') }})
),

scope_cues as (
    select
        question_key,
        kind,
        filing_key,
        unnest(cues) as cue
    from scopes
),

on_subject as (
    select
        scope_cues.question_key,
        cues.chunk_key,
        'on_subject' as rule,
        true as may_answer
    from scope_cues
    inner join cues using (filing_key, cue)
    where
        scope_cues.kind != 'driver'
        or cues.chunk_key in (select explanations.chunk_key from explanations)
),

passages as (
    select
        question_key,
        unnest([chunk_key] || coalesce(answering, [])) as chunk_key,
        true as is_certain
    from asked
    union all by name
    -- Prose runs on into the next chunk.
    select
        question_key,
        unnest([chunk_key - 1, chunk_key + 1] || coalesce(related, [])) as chunk_key
    from asked
    where answering is not null
    union all by name
    select
        scopes.question_key,
        unnest(questions.answering) as chunk_key
    from scopes
    inner join questions using (filing_key, kind, topic)
),

-- A user's chunks can overlap, and then the part that they share may be the answer.
overlapping as (
    select
        asked.question_key,
        other.chunk_key,
        'shares_text' as rule,
        true as may_answer
    from asked
    inner join user_stretches as own using (chunk_key)
    inner join user_stretches as other
        on own.filing_key = other.filing_key and own.position = other.position
    where own.start < other.stop and other.start < own.stop
),

ruled as (
    select * from figure_matches
    union all by name
    select * from on_subject
    union all by name
    select * from overlapping
    union all by name
    select
        *,
        'in_passage' as rule,
        true as may_answer
    from passages
)

select
    question_key,
    chunk_key,
    min(rule) as rule,
    coalesce(bool_or(is_certain), false) as is_certain,
    coalesce(bool_or(may_answer), false) as may_answer
from ruled
group by question_key, chunk_key
