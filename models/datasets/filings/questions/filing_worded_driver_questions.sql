-- One row per change that MD&A explains and that no tag proves, asked in the sentence's own words:
-- "Networking revenue grew..." Only one chunk of the filing may have a sentence on that subject.
with

sentences as (select * from {{ ref('filing_explanations') }}),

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
            {{ matches('subject', 'whole_line') }} and (names_slice or not contains(subject, 'xpense'))
        ) as is_of_unnamed_segment
    from sentences
    where
        is_of_this_period
        and {{ matches('subject', 'moving_line') }}
        and not {{ matches('subject', 'unnamed_subject') }}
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
            as is_common_word
    from subjects
    inner join {{ ref('chunks') }} as chunks using (filing_key)
    where chunks.is_mdna and list_bool_and(list_transform(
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
    if(filers.quarter = 4, 4, 1) as qtrs,
    [if(kin.is_common_word, subjects.topic[1] || subjects.subject[2:], subjects.subject)] as names,
    subjects.rose,
    [subjects.chunk_key] as answering,
    kin.related,
    'increased decreased primarily' as printed_words
from subjects
inner join {{ ref('filing_filers') }} as filers using (filing_key)
left join kin using (filing_key, topic)
where not subjects.is_of_unnamed_segment and subjects.chunk_key not in (select chunk_key from proved)
