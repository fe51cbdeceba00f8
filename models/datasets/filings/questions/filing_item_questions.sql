-- One row per question of the Item dataset that its judges found sound, moved onto chunks. Only the
-- chunks of passages that the judges cleared can be its look-alikes.
{%- set has_items = 'items' in named_datasets() %}
with

{% if has_items -%}
asked as (
    select
        outcomes.passage_id as positive_id,
        outcomes.query,
        lower(item_rows.heading) as heading,
        -- A local topic's evidence can stand anywhere in its passage.
        item_rows.style = 'topic' as needs_whole_passage
    from {{ ref('item_outcomes') }} as outcomes
    inner join {{ ref('item_rows') }} as item_rows using (passage_id)
    -- Local questions on MD&A ask for figures and causes, which the other kinds prove by their tags.
    where
        outcomes.is_sound and outcomes.flags = []
        and not (outcomes.item = '7' and item_rows.style = 'topic')
),

judged as (
    select
        positive_id,
        passage_id,
        is_cleared and deleted_by is null as is_cleared
    from {{ ref('item_negatives') }}
    semi join asked using (positive_id)
),

passages as (
    select * from {{ ref('item_passages') }}
    where passage_id in (select positive_id from asked union select passage_id from judged)
),
{%- else -%}
-- A build of 10-Qs alone has no Item dataset.
asked as (select 0 as positive_id, '' as query, '' as heading, false as needs_whole_passage limit 0),

judged as (select 0 as positive_id, 0 as passage_id, false as is_cleared limit 0),

passages as (select 0 as passage_id, '' as filing_id, '' as item, '' as body limit 0),
{%- endif %}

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
    inner join {{ ref('filings') }} as filings using (filing_id)
),

chunks as materialized (
    select
        filing_key,
        item,
        chunk_key,
        replace(replace(text, ' ', ''), e'\n', '') as letters
    from {{ ref('chunks') }}
    semi join openings using (filing_key, item)
),

starts as (
    select
        openings.passage_id,
        filing_key,
        openings.openings,
        min(chunks.chunk_key) as first_key
    from openings
    inner join chunks using (filing_key, item)
    where contains(chunks.letters, openings.openings[1])
    group by all
),

places as (
    select
        starts.passage_id,
        starts.filing_key,
        list(chunk_key order by chunk_key) as chunk_keys
    from (select *, unnest(range(first_key, first_key + 6)) as chunk_key from starts) as starts
    inner join chunks using (chunk_key)
    where list_bool_or(list_transform(starts.openings, lambda opening: contains(chunks.letters, opening)))
    group by all
),

siblings as (
    select
        judged.positive_id,
        flatten(list(places.chunk_keys) filter (judged.is_cleared)) as cleared,
        flatten(list(places.chunk_keys) filter (not judged.is_cleared)) as deleted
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
