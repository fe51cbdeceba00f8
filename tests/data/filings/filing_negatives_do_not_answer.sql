-- This starts again from the published rows and the filers' tags. No negative may hold an asked
-- fact, print an asked figure as the positive does, or lie in the note that is asked about.
with

published as (select * from {{ ref('filing_published') }}),

chunks as (select * from {{ ref('chunks') }}),

facts as (select * from {{ ref('chunk_facts') }}),

filings as (select * from {{ ref('filings') }}),

chunk_notes as (select * from {{ ref('chunk_notes') }}),

queries as (select * from {{ ref('filing_queries') }}),

questions as (select * from {{ ref('filing_questions') }}),

subjects as (
    select
        {{ alternatives('names') }} as names,
        {{ alternatives('tags') }} as tags
    from {{ ref('filing_notes') }}
),

negatives as materialized (
    select
        row_id,
        meta_cik,
        meta_shown,
        unnest(negative_ids) as chunk_id
    from published
),

asked as (
    select distinct
        published.row_id,
        facts.concept,
        facts.period_start,
        facts.period_end,
        facts.dimensions
    from published
    inner join facts
        on
            published.positive_id = facts.chunk_id
            and published.meta_concept = facts.concept
            and published.meta_shown = facts.shown
    inner join filings using (filing_key)
    where facts.period_end = filings.period_end
),

notes as (
    select
        chunks.chunk_id,
        chunk_notes.filing_key,
        chunk_notes.note_number
    from chunk_notes
    inner join chunks using (chunk_key)
),

asked_notes as (
    select
        queries.row_id,
        chunk_notes.filing_key,
        chunk_notes.note_number
    from queries
    inner join questions using (question_key)
    inner join chunk_notes using (chunk_key)
    inner join subjects on questions.topic = subjects.names[1]
    where
        questions.kind = 'note'
        and list_contains(subjects.tags, replace(chunk_notes.concept[9:], 'TextBlock', ''))
)

select
    row_id,
    chunk_id,
    'holds the fact' as fault
from negatives
inner join asked using (row_id)
inner join facts using (chunk_id, concept, period_end, dimensions)
inner join chunks using (chunk_id)
where
    chunks.cik = negatives.meta_cik
    and facts.period_start is not distinct from asked.period_start
union all
select
    row_id,
    chunk_id,
    'prints the figure' as fault
from negatives
inner join chunks using (chunk_id)
where
    len(negatives.meta_shown) >= 5
    and contains(chunks.text, negatives.meta_shown)
    and list_contains(regexp_extract_all(chunks.text, '\d+(?:[.,]\d+)*'), negatives.meta_shown)
union all
select
    row_id,
    chunk_id,
    'lies in the note' as fault
from negatives
inner join asked_notes using (row_id)
inner join notes using (chunk_id, filing_key, note_number)
