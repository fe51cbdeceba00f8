-- One row per subject of the seed that a filing's prose speaks to, such as its headcount or its
-- plans for capital spending. A subject's cues find the chunks, and its pattern must then match.
with

subjects as (select * from {{ ref('filing_subjects') }}),

subject_cues as (
    select
        subject,
        unnest({{ alternatives('cues') }}) as cue
    from subjects
),

suspects as materialized (
    select distinct
        subject_cues.subject,
        cues.chunk_key
    from subject_cues
    inner join {{ ref('filing_cues') }} as cues using (cue)
),

evidence as (
    select
        suspects.subject,
        chunks.filing_key,
        chunk_key,
        chunks.heading
    from suspects
    inner join {{ ref('chunks') }} as chunks using (chunk_key)
    inner join {{ ref('filing_filers') }} as filers using (filing_key)
    where {{ matches_own_pattern(
        "replace(chunks.text, ' ' || year(filers.period_end) || ',', ' 2099,')",
        'suspects.subject', 'filing_subjects', 'subject', 'evidence'
    ) }}
),

found as (
    select
        filing_key,
        subject,
        min(chunk_key) as chunk_key,
        arg_min(heading, evidence.chunk_key) as heading,
        list(evidence.chunk_key order by evidence.chunk_key) as answering
    from evidence
    group by filing_key, subject
)

select
    found.filing_key,
    'subject' as kind,
    subject as topic,
    'seed' as family,
    '' as slice,
    found.chunk_key,
    {{ alternatives('subjects.questions') }} as wordings,
    {{ alternatives('subjects.cues') }} as cues,
    found.answering,
    found.heading as printed_words
from found
inner join subjects using (subject)
