-- One row per heading that the rephraser saw, with its best query. Flags say why it goes no
-- further.
with

headings as (
    select * from {{ ref('item_headings') }}
    where is_kept
),

wordings as (select * from {{ ref('item_queries') }}),

best_wordings as (
    select * from wordings
    where is_kept
),

duplicates as (select * from {{ ref('item_duplicates') }}),

failures as (
    select
        passage_id,
        error
    from {{ ref('item_questions') }}
    where error is not null
),

-- If two headings of one filing give the same query, both passages answer it and both rows are
-- dropped. If they are in different filings, the first keeps it.
clashes as (
    select
        passage_id,
        wordings.is_kept as is_best
    from wordings
    inner join headings using (passage_id)
    qualify is_best and (
        min(passage_id) over (partition by lower(query)) != passage_id
        or max(passage_id) over (partition by filing_id, lower(query)) != passage_id
    )
),

flagged as (
    select
        headings.passage_id,
        row_id,
        filing_id,
        item,
        heading,
        lot,
        position,
        query,
        style,
        giveaways,
        terms,
        shared_terms,
        overlap,
        rival_count,
        original_id,
        error,
        is_group_banner_heading,
        error is not null as is_rephrase_failed,
        query is null and error is null as is_no_question,
        headings.passage_id in (select passage_id from clashes) as is_duplicate_query,
        original_id is not null as is_duplicate_positive
    from headings
    left join best_wordings using (passage_id)
    left join duplicates using (passage_id)
    left join failures using (passage_id)
),

usable as (
    select * from flagged
    where query is not null and not (is_duplicate_query or is_duplicate_positive)
),

turns as ({{ item_turns('usable', "rival_count < " ~ var('items_rivals')) }}),

chosen as (
    select * from usable
    inner join turns using (passage_id)
    where turn <= {{ item_tries(var('items_filing_rows')) }}
),

-- Rows that would make one Item too large a share of the dataset are dropped before a judge is
-- paid.
surplus as ({{ item_surplus('chosen') }})

select
    flagged.*,
    coalesce(turn > {{ item_tries(var('items_filing_rows')) }}, false) as is_spare_row,
    '{{ var("llm") }}' != 'local' and surplus.passage_id is not null as is_item_share,
    turn is not null and not (is_spare_row or is_item_share) as is_kept
from flagged
left join turns using (passage_id)
left join surplus using (passage_id)
