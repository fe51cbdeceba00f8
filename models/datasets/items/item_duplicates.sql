-- One row per positive that is nearly the same text as an earlier one, in any filing.
with

passages as (select * from {{ ref('item_passages') }}),

headings as (select * from {{ ref('item_headings') }}),

wordings as (
    select * from {{ ref('item_queries') }}
    where is_kept
),

asked as (select * from headings semi join wordings using (passage_id)),

turns as ({{ item_turns('asked') }}),

-- Each text is cut into phrases at a few common words. Two copies then give the same phrases, even
-- if one starts later or has a sentence changed.
phrased as (
    select
        passage_id,
        -- Of two copies, the one that comes earlier in its own filing's order is kept.
        row_number() over (order by turn, asked.lot) as place,
        list_distinct(list_filter(
            regexp_split_to_array(lower(body), '\s(?:the|of|and|to)\s|[.,](?:\s|$)'),
            lambda phrase: strlen(phrase) >= 16
        )) as phrases
    from asked
    inner join turns using (passage_id)
    inner join passages using (passage_id)
),

-- A phrase is compared only with its first use and its previous use. A phrase that thousands of
-- filings share then costs two pairs each, and not thousands.
earlier_uses as (
    select
        place,
        unnest([first(place) over uses, lag(place) over uses]) as earlier_place
    from phrased, unnest(phrases) as listed (phrase)
    window uses as (partition by phrase order by place)
),

suspects as (
    select
        place,
        earlier_place
    from earlier_uses
    where earlier_place < place
    group by all
    having count(*) > 2
)

select
    later.passage_id,
    arg_min(earlier.passage_id, earlier.place) as original_id
from suspects
inner join phrased as later using (place)
inner join phrased as earlier on suspects.earlier_place = earlier.place
where
    len(list_intersect(later.phrases, earlier.phrases))
    >= {{ var('items_duplicate_overlap') }} * least(len(later.phrases), len(earlier.phrases))
group by later.passage_id
