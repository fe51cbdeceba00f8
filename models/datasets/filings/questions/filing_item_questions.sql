-- One row per question of the Item dataset that its judges found sound, moved onto chunks. Only the
-- chunks of passages that the judges cleared can be its look-alikes.
with

outcomes as (select * from {{ ref('item_outcomes') }}),

item_rows as (select * from {{ ref('item_rows') }}),

negatives as (select * from {{ ref('item_negatives') }}),

passages as (select * from {{ ref('item_passages') }}),

filings as (select * from {{ ref('filings') }}),

chunks as (select * from {{ ref('chunks') }}),

asked as (
    select
        outcomes.passage_id as positive_id,
        outcomes.query,
        lower(item_rows.heading) as heading,
        -- A local topic's evidence can stand anywhere in its passage.
        item_rows.style = 'topic' as needs_whole_passage
    from outcomes
    inner join item_rows using (passage_id)
    -- Local questions on MD&A ask for figures and causes, which the other kinds prove by tags.
    where
        outcomes.is_sound
        and outcomes.flags = []
        -- A long one quotes its heading, which a chunk shows.
        and len(string_split(outcomes.query, ' ')) <= 18
        and not (outcomes.item = '7' and item_rows.style = 'topic')
),

judged as (
    select
        positive_id,
        passage_id,
        is_cleared and deleted_by is null as is_cleared
    from negatives
    semi join asked using (positive_id)
),

needed as (
    select positive_id as passage_id from asked
    union
    select passage_id from judged
),

-- A chunk belongs to a passage if it holds the opening of one of its sentences.
openings as (
    select
        passages.passage_id,
        filings.filing_key,
        passages.item,
        list_transform(
            regexp_extract_all(passages.body, '(?:^|\n|\. )([A-Z][^\n]{69})', 1),
            lambda opening: replace(opening, ' ', '')
        ) as openings
    from passages
    semi join needed using (passage_id)
    inner join filings using (filing_id)
),

unspaced as materialized (
    select
        filing_key,
        item,
        chunk_key,
        replace(replace(text, ' ', ''), chr(10), '') as letters
    from chunks
    semi join openings using (filing_key, item)
),

starts as (
    select
        openings.passage_id,
        openings.openings,
        min(unspaced.chunk_key) as first_key
    from openings
    inner join unspaced using (filing_key, item)
    where contains(unspaced.letters, openings.openings[1])
    group by all
),

-- A passage of the usual length fits in six chunks.
spans as (
    select
        *,
        unnest(range(first_key, first_key + 6)) as chunk_key
    from starts
),

places as (
    select
        spans.passage_id,
        unspaced.filing_key,
        list(chunk_key order by chunk_key) as chunk_keys
    from spans
    inner join unspaced using (chunk_key)
    where
        list_bool_or(list_transform(spans.openings, lambda opening: contains(letters, opening)))
    group by all
),

siblings as (
    select
        judged.positive_id,
        list_sort(flatten(list(places.chunk_keys) filter (judged.is_cleared))) as cleared,
        list_sort(flatten(list(places.chunk_keys) filter (not judged.is_cleared))) as deleted
    from judged
    inner join places using (passage_id)
    group by all
)

select
    places.filing_key,
    'subject' as kind,
    asked.heading as topic,
    'item' as family,
    '' as slice,
    places.chunk_keys[1] as chunk_key,
    asked.query as fixed_query,
    places.chunk_keys[:1] as answering,
    places.chunk_keys || coalesce(siblings.deleted, []) as related,
    coalesce(siblings.cleared, []) as cleared,
    asked.heading as printed_words
from asked
inner join places on asked.positive_id = places.passage_id
inner join siblings using (positive_id)
where len(places.chunk_keys) = 1 or not asked.needs_whole_passage
