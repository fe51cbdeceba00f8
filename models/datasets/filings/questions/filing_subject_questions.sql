-- One row per subject of the seed that a filing's prose speaks to, such as its headcount or its
-- plans for capital spending. A subject's cues find the chunks, and its pattern must then match.
with

subjects as (select * from {{ ref('filing_subjects') }}),

cues as (select * from {{ ref('filing_cues') }}),

chunks as (select * from {{ ref('chunks') }}),

filers as (select * from {{ ref('filing_filers') }}),

subject_cues as (
    select
        subject,
        unnest({{ alternatives('cues') }}) as cue
    from subjects
),

cued as (
    select
        subject_cues.subject,
        cues.chunk_key,
        count(*) as cue_count
    from subject_cues
    inner join cues using (cue)
    group by all
),

-- The seed's patterns write the filing's own year as 2099.
suspects as materialized (
    select
        cued.subject,
        cued.cue_count,
        chunks.filing_key,
        chunk_key,
        chunks.heading,
        replace(chunks.text, ' ' || year(filers.period_end) || ',', ' 2099,') as text
    from cued
    inner join chunks using (chunk_key)
    inner join filers using (filing_key)
    -- A 10-Q is asked about its quarter, and not about the year to date.
    where
        filers.quarter = 4
        or not {{ matches('chunks.text', 'says_year_to_date', 'filing_patterns') }}
        or {{ matches('chunks.text', 'says_quarter', 'filing_patterns') }}
),

found as (
    select
        filing_key,
        subject,
        -- The chunk with the most cues dwells on the subject, where others only mention it.
        list(chunk_key order by cue_count desc, chunk_key) as answering,
        first(heading order by cue_count desc, chunk_key) as heading
    from suspects
    where {{ matches_own_pattern('text', 'subject', 'filing_subjects', 'subject', 'evidence') }}
    group by filing_key, subject
)

select
    found.filing_key,
    'subject' as kind,
    subject as topic,
    'seed' as family,
    '' as slice,
    found.answering[1] as chunk_key,
    {{ alternatives('subjects.questions') }} as wordings,
    {{ alternatives('subjects.cues') }} as cues,
    found.answering,
    found.heading as printed_words,
    -- Only Item questions fill these, and a build of 10-Qs alone has none.
    cast(null as varchar) as fixed_query,
    cast(null as bigint[]) as cleared
from found
inner join subjects using (subject)
