-- One row per change that MD&A explains and that no tag proves, asked in the sentence's own words:
-- "Networking revenue grew..." Only one chunk of the filing may have a sentence on that subject.
{%- set seed = 'filing_patterns' %}
with

sentences as (select * from {{ ref('filing_explanations') }}),

chunks as (select * from {{ ref('chunks') }}),

filers as (select * from {{ ref('filing_filers') }}),

proved as (select unnest(answering) as chunk_key from {{ ref('filing_driver_questions') }}),

subjects as (
    select
        filing_key,
        lower(subject) as topic,
        min(chunk_key) as chunk_key,
        arg_min(subject, place) as subject,
        bool_or(says_rose) as rose,
        -- Under a segment's heading, "Net sales" means that segment's. Not every such heading is
        -- known, so only expenses are taken at their word.
        bool_or(
            {{ matches('subject', 'whole_line', seed) }}
            and (names_slice or not {{ matches('subject', 'expense_line', seed) }})
        ) as is_of_unnamed_segment
    from sentences
    where
        is_of_this_period
        and {{ matches('subject', 'moving_line', seed) }}
        and not {{ matches('subject', 'unnamed_subject', seed) }}
    group by filing_key, topic
    having count(distinct chunk_key) = 1 and count(distinct says_rose) = 1
),

-- Any other chunk of MD&A that has all of the subject's words may explain it too.
kin as (
    select
        subjects.filing_key,
        subjects.topic,
        list(chunks.chunk_key order by chunks.chunk_key) as related,
        -- "Freight revenue" loses its capital in a query, and "China sales" does not.
        bool_or(contains(chunks.text, ' ' || split_part(subjects.topic, ' ', 1) || ' '))
            as is_common_word,
        -- Two segments can each have a line of this name.
        count_if(
            contains(lower(chunks.text), subjects.topic || ' increased')
            or contains(lower(chunks.text), subjects.topic || ' decreased')
        ) > 1 as is_shared_name
    from subjects
    inner join chunks using (filing_key)
    where
        chunks.is_mdna
        and list_bool_and(list_transform(
            {{ stems('subjects.topic') }}, lambda stem: contains(lower(chunks.text), stem)
        ))
    group by all
)

select
    filing_key,
    'driver' as kind,
    'driver' as shape,
    topic,
    'own words' as family,
    '' as slice,
    subjects.chunk_key,
    filers.own_qtrs as qtrs,
    [if(kin.is_common_word, subjects.topic[1] || subjects.subject[2:], subjects.subject)] as names,
    subjects.rose,
    [subjects.chunk_key] as answering,
    kin.related,
    'increased decreased primarily' as printed_words
from subjects
inner join filers using (filing_key)
left join kin using (filing_key, topic)
anti join proved using (chunk_key)
where not subjects.is_of_unnamed_segment and not kin.is_shared_name
