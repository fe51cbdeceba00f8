-- One row per sibling (another passage of the filing) that is tried as a row's negative. The
-- strongest rivals come first, then the passages of the positive's Item, and then the rest. Within
-- each group, those that hold most of the query's terms come first.
with

chosen as (
    select * from {{ ref('item_rows') }}
    where is_kept
),

query_terms as (
    select * from {{ ref('item_query_terms') }} semi join chosen using (passage_id, position)
),

holders as (select * from {{ ref('item_term_holders') }}),

passages as (select * from {{ ref('item_headings') }}),

matches as (
    select
        query_terms.passage_id as positive_id,
        holders.passage_id,
        count(*) as held
    from query_terms
    inner join holders using (filing_id, term)
    group by all
),

pairs as (
    select
        chosen.passage_id as positive_id,
        passages.passage_id,
        passages.lot,
        passages.item = chosen.item as is_same_item,
        (chosen.shared_terms - coalesce(matches.held, 0)) / chosen.terms as margin
    from chosen
    inner join passages
        on chosen.filing_id = passages.filing_id and chosen.passage_id != passages.passage_id
    left join matches
        on chosen.passage_id = matches.positive_id and passages.passage_id = matches.passage_id
),

rivals as (
    select
        *,
        margin <= {{ var('items_lexical_margin') }}
        and row_number() over (partition by positive_id order by margin, is_same_item desc, lot)
        <= {{ item_tries(var('items_rivals')) }} as is_strong_rival
    from pairs
)

select
    positive_id,
    passage_id,
    is_same_item,
    margin,
    row_number() over (
        partition by positive_id order by is_strong_rival desc, is_same_item desc, margin, lot
    ) as rank
from rivals
qualify rank <= {{ item_tries(var('items_judged_negatives')) }}
