-- One row per candidate negative, with a flag for each rule that rejects it without a judge.
with

siblings as (select * from {{ ref('item_siblings') }}),

shared_runs as (select * from {{ ref('item_shared_runs') }}),

asked as (select * from {{ ref('item_rows') }}),

passages as not materialized (
    select
        passage_id,
        lower(heading) as heading,
        lower(concat(heading, ' ', body)) as text
    from {{ ref('item_passages') }}
),

-- A local question comes with phrases that give its subject away. A passage headed "Liquidity" may
-- mention a "going concern" in one line, and then answers a question about that.
subject_namers as (
    select
        siblings.positive_id,
        siblings.passage_id
    from siblings
    inner join asked on siblings.positive_id = asked.passage_id
    inner join passages on siblings.passage_id = passages.passage_id
    where
        asked.giveaways is not null
        and list_bool_or(list_transform(
            string_split(asked.giveaways, ' | '), lambda phrase: contains(text, phrase)
        ))
),

rare_holders as (
    select
        specificity.passage_id as positive_id,
        holders.passage_id
    from {{ ref('item_specificity') }} as specificity
    inner join asked using (passage_id)
    inner join {{ ref('item_term_holders') }} as holders
        on asked.filing_id = holders.filing_id and specificity.rarest_term = holders.term
    where {{ var('items_drop_rarest_term') }}
)

select
    siblings.*,
    coalesce(run_share >= {{ var('items_shared_run_share') }}, false) as is_duplicate_of_positive,
    -- Item 1 and Item 1A can each have a "Competition".
    coalesce(positive.heading = negative.heading, false) as is_same_heading,
    rare_holders.passage_id is not null as is_rarest_term,
    subject_namers.passage_id is not null as is_names_subject,
    not(is_duplicate_of_positive or is_same_heading or is_rarest_term or is_names_subject)
        as is_kept
from siblings
left join shared_runs using (positive_id, passage_id)
left join subject_namers using (positive_id, passage_id)
left join rare_holders using (positive_id, passage_id)
inner join passages as positive on siblings.positive_id = positive.passage_id
inner join passages as negative on siblings.passage_id = negative.passage_id
