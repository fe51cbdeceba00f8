-- One row per sampled fact, with its query and a flag for each rule that can drop it.
with

asked as (select * from {{ ref('xbrl_asked_facts') }}),

queries as (select * from {{ ref('xbrl_queries') }}),

contested as (select distinct question_id from {{ ref('xbrl_usable_phrases') }}),

headlines as (
    select label_id from {{ ref('xbrl_phrases') }}
    where source = 'name'
),

worded as (
    select
        asked.*,
        queries.* exclude (question_id),
        queries.query is null and not (is_zero or is_unwieldy_slice or is_disputed) as lacks_phrase,
        lacks_phrase and contested.question_id is not null as is_ambiguous,
        -- One figure can stand under several tags and on several statements. We ask for it once.
        queries.query is not null and row_number() over (
            partition by company_id, ddate, qtrs, members_id, abs(value), queries.query is null
            order by question_id
        ) > 1 as is_repeated
    from asked
    left join queries using (question_id)
    left join contested using (question_id)
),

twins as (
    select lower(query) as twin from worded
    where not is_repeated
    group by twin
    having count(*) > 1
),

-- A filing with too many questions keeps first those on lines that have a plain name.
capped as (
    select
        question_id,
        filing_id,
        lot,
        row_number() over (
            partition by filing_id
            order by label_id not in (select label_id from headlines), lot, question_id
        ) > {{ var('xbrl_filing_queries') }} as is_over_filing_cap
    from worded
    anti join twins on lower(worded.query) = twins.twin
    where query is not null and not is_repeated
),

-- Filings take turns, which spreads the rows over companies and periods.
turns as (
    select
        *,
        row_number() over (partition by filing_id order by is_over_filing_cap, lot, question_id)
            as turn
    from capped
),

queue as (
    select
        question_id,
        is_over_filing_cap,
        cast(row_number() over (order by turn, lot, question_id) as integer) as queue_place
    from turns
)

select
    worded.*,
    queue.queue_place,
    worded.query is not null and not worded.is_repeated and queue.queue_place is null as is_twin,
    coalesce(queue.is_over_filing_cap, false) as is_over_filing_cap,
    coalesce(
        queue.queue_place > {{ var('xbrl_rows') }} * {{ var('xbrl_tried_per_row') }}, false
    ) as is_not_needed,
    queue.queue_place is not null and not queue.is_over_filing_cap and not is_not_needed as is_kept
from worded
left join queue using (question_id)
