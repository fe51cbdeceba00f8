-- One row per candidate document, with a flag for each rule that can reject it. Those left have a
-- `rank`: 0 for the positive, then the negatives in the order in which they ship.
with

candidates as (select * from {{ ref('xbrl_candidates') }}),

redundant as (select * from {{ ref('xbrl_redundant_candidates') }}),

budgeted as (
    select
        candidates.*,
        redundant.turn is not null as is_redundant,
        not candidates.holds_answer and not is_redundant as is_sound,
        row_number() over (partition by question_id, config, is_sound, turn % 10 order by turn)
            as group_turn,
        is_sound and group_turn > case candidates.axis_group
            when 'positive' then 1
            {%- for axis_group in var('xbrl_negative_groups') %}
                when '{{ axis_group }}' then {{ var('xbrl_' ~ axis_group ~ '_negatives') }}
            {%- endfor %}
            else 0
        end as is_over_budget
    from candidates
    left join redundant using (config, question_id, turn)
),

ranked as (
    select
        *,
        row_number() over (
            partition by question_id, config, is_sound and not is_over_budget
            order by group_turn * 10 + turn % 10
        ) - 1 as place
    from budgeted
)

select
    * exclude (is_sound, group_turn, place, preference),
    is_sound and not is_over_budget and place > {{ var('xbrl_max_negatives') }} as is_over_maximum,
    if(is_sound and not (is_over_budget or is_over_maximum), cast(place as smallint), null) as rank
from ranked
