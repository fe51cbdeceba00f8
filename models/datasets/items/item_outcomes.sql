-- One row per judged row. Flags say why it does not ship, given the negatives that the judges left.
with

asked as (select * from {{ ref('item_rows') }}),

cases as (
    select * from {{ ref('item_cases') }}
    where is_kept
),

negatives as (select * from {{ ref('item_negatives') }}),

row_verdicts as (
    select
        passage_id,
        bool_or(verdict is null) as is_judge_failed,
        bool_or(criterion = 'answers' and not verdict) as is_positive_not_relevant,
        bool_or(criterion = 'vague' and verdict) as is_vague_query
    from {{ ref('item_verdicts') }}
    where passage_id = positive_id
    group by passage_id
),

floors as (
    select
        cases.passage_id,
        min(margin) as lexical_margin,
        coalesce(count_if(is_same_item), 0) as same_item_negatives,
        count(negatives.passage_id) = 0 as is_empty,
        {{ item_is_thin() }} as is_thin,
        {{ item_is_easy() }} as is_lex_solvable
    from cases
    left join negatives on cases.passage_id = negatives.positive_id and negatives.is_kept
    group by cases.passage_id
),

flagged as (
    select
        passage_id,
        asked.row_id,
        asked.query,
        filing_id,
        item,
        lot,
        lexical_margin,
        same_item_negatives,
        coalesce(row_verdicts.is_judge_failed, false) as is_judge_failed,
        coalesce(row_verdicts.is_positive_not_relevant, false) as is_positive_not_relevant,
        coalesce(row_verdicts.is_vague_query, cases.is_vague_query) as is_vague_query,
        is_empty as is_no_negatives,
        floors.is_lex_solvable,
        is_group_banner_heading,
        cases.is_below_min_negatives,
        is_thin and not cases.is_below_min_negatives as is_rejudge_below_min
    from cases
    inner join asked using (passage_id)
    inner join floors using (passage_id)
    left join row_verdicts using (passage_id)
),

named as (
    select
        *,
        list_filter([
            if(is_below_min_negatives, 'below_min_negatives', null),
            if(is_group_banner_heading, 'group_banner_heading', null),
            if(is_lex_solvable, 'lex_solvable', null),
            if(is_rejudge_below_min, 'rejudge_below_min', null),
            if(is_vague_query, 'vague_query', null)
        ], lambda flag: flag is not null) as flags,
        not (is_judge_failed or is_positive_not_relevant or is_no_negatives)
        and {{ item_tolerates(['len(flags) > 0']) }} as is_sound
    from flagged
),

sound as (
    select * from named
    where is_sound
),

turns as ({{ item_turns('sound', 'len(flags)') }}),

chosen as (
    select * from sound
    inner join turns using (passage_id)
    where turn <= {{ var('items_filing_rows') }}
),

surplus as ({{ item_surplus('chosen') }})

select
    named.*,
    coalesce(turn > {{ var('items_filing_rows') }}, false) as is_spare_row,
    surplus.passage_id is not null as is_item_share,
    is_sound and not (is_spare_row or is_item_share) as is_kept
from named
left join turns using (passage_id)
left join surplus using (passage_id)
