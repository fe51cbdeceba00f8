-- One row per query that a question could ship as, one for each of its wordings. Flags say why a
-- query is unusable, and `is_kept` marks the best of the rest.
-- depends_on: {{ ref('item_patterns') }}
with

questions as (
    select
        * exclude (query),
        query as wording
    from {{ ref('item_questions') }}
    where query is not null
),

query_terms as (select * from {{ ref('item_query_terms') }}),

holders as (select * from {{ ref('item_term_holders') }}),

filings as (select * from {{ ref('item_filings') }}),

passages as (
    select
        passage_id,
        filing_id,
        regexp_matches(body, '\d') as has_digit
    from {{ ref('item_passages') }}
    where is_kept
),

filing_sizes as (
    select
        filing_id,
        count(*) - 1 as siblings
    from passages
    group by all
),

own_overlaps as (
    select
        passage_id,
        position,
        count(*) as terms,
        count(holders.term) as shared_terms
    from query_terms
    left join holders using (filing_id, term, passage_id)
    group by all
),

sibling_overlaps as (
    select
        query_terms.passage_id,
        position,
        holders.passage_id as sibling_id,
        count(*) as held
    from query_terms
    inner join holders using (filing_id, term)
    where holders.passage_id != query_terms.passage_id
    group by all
),

-- A rival is another passage of the filing that holds nearly as many of the query's terms as the
-- positive does. Without one, a keyword search would find the positive.
rivals as (
    select
        passage_id,
        position,
        count(*) as rivals
    from sibling_overlaps
    inner join own_overlaps using (passage_id, position)
    where (shared_terms - held) / terms <= {{ var('items_lexical_margin') }}
    group by all
),

flagged as (
    select
        passage_id,
        position,
        -- A wording that leaves out the company or the year has been paid for, so it is mended with
        -- a prefix such as "Acme FY2024: ".
        not contains(wording, cast(fiscal_year as varchar))
        or not contains(lower(wording), lower(split_part(short_name, ' ', 1))) as is_prefixed,
        if(is_prefixed, concat(short_name, ' FY', fiscal_year, ': ', wording), wording) as query,
        style,
        giveaways,
        terms,
        shared_terms,
        shared_terms / terms as overlap,
        if(overlap <= {{ var('items_lexical_margin') }}, siblings, coalesce(rivals, 0))
            as rival_count,
        len(string_split(query, ' ')) > {{ var('items_query_words') }} as is_long_query,
        len(string_split(wording, ' ')) < {{ var('items_query_min_words') }} as is_short_query,
        -- The overlap is null if the query has only stop words, and then it asks nothing.
        coalesce(overlap > {{ var('items_query_overlap') }}, true) as is_query_overlap,
        {{ item_matches('query', 'quantity') }} and not has_digit as is_unanswerable_quantity,
        rival_count = 0 as is_lex_solvable,
        rival_count between 1 and {{ item_spares() }} as is_few_rivals,
        not (is_long_query or is_short_query or is_query_overlap or is_unanswerable_quantity)
        and not is_few_rivals
        and {{ item_tolerates(['is_lex_solvable']) }} as is_usable
    from questions
    inner join passages using (passage_id)
    inner join filings using (filing_id)
    inner join filing_sizes using (filing_id)
    left join own_overlaps using (passage_id, position)
    left join rivals using (passage_id, position)
)

select
    *,
    -- The judges tend to delete rivals, so the best query has a few to spare. More than a few only
    -- show that it is vague.
    is_usable and row_number() over (
        partition by passage_id, is_usable
        order by
            is_prefixed asc,
            least(rival_count, {{ item_tries(var('items_rivals')) }}) desc,
            position asc
    ) = 1 as is_kept
from flagged
