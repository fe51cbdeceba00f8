-- One row per clue, with the unit that fits it best. `role` says if that is a header, or is unsure.
with

clues as (select * from {{ ref('qa_tatqa_clues') }}),

matches as (
    select * from {{ ref('qa_tatqa_matches') }}
    where is_in_scope
),

weighed as (
    select
        *,
        -- Both operands of a change stand in one row, while either may recur in another.
        count(unit_id) over (partition by row_id, unit_id) as clues_held
    from matches
),

best as (
    select *
    from weighed
    qualify rank() over (
        partition by row_id, clue
        order by
            is_whole_cell desc,
            kind = 'header' desc,
            -- "$199 million" was copied from a sentence, though a cell holds 199 too.
            is_verbatim desc,
            clues_held desc,
            kind = 'table' desc,
            shared_words desc
    ) = 1
),

choices as (
    select
        row_id,
        clue,
        min(unit_id) as unit_id,
        count(unit_id) as units
    from best
    group by row_id, clue
)

select
    clues.row_id,
    clues.clue,
    choices.unit_id,
    case
        when choices.units = 1 then 'gold'
        when choices.units = 0 then 'header'
        else 'unsure'
    end as role
from clues
left join choices on clues.row_id = choices.row_id and clues.clue = choices.clue
where choices.clue is not null or not clues.is_optional
