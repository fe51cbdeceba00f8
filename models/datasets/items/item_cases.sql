-- One row per row that was given candidates. Flags say why it is not worth sending to the judges.
with

chosen as (
    select * from {{ ref('item_rows') }}
    where is_kept
),

candidates as (
    select * from {{ ref('item_candidates') }}
    where is_kept
),

specificity as (select * from {{ ref('item_specificity') }}),

filings as (select * from {{ ref('item_filings') }}),

-- A question is vague if several siblings use the phrase that it asks about. The heading "Life
-- Sciences" may stand under "Competition", but alone it names a whole business segment.
vague as (
    select positive_id
    from {{ ref('item_candidates') }}
    inner join chosen on positive_id = chosen.passage_id
    where is_names_subject and chosen.style = 'frame'
    group by positive_id
    having count(*) >= {{ var('items_local_vague_passages') }}
),

floors as (
    select
        chosen.passage_id,
        count(candidates.passage_id) = 0 as is_no_negatives,
        {{ item_is_thin() }} as is_below_min_negatives,
        {{ item_is_easy() }} as is_lex_solvable
    from chosen
    left join candidates on chosen.passage_id = candidates.positive_id
    group by chosen.passage_id
)

select
    floors.*,
    row_id,
    query,
    filings.short_name as company,
    specificity < {{ var('items_specificity_floor') }} as is_low_specificity,
    vague.positive_id is not null as is_vague_query,
    not (is_no_negatives or is_low_specificity)
    and {{ item_tolerates(['is_below_min_negatives', 'is_lex_solvable', 'is_vague_query']) }}
        as is_kept
from chosen
inner join filings using (filing_id)
inner join floors using (passage_id)
inner join specificity using (passage_id)
left join vague on chosen.passage_id = vague.positive_id
