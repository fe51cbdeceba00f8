-- One row per candidate that shares too many value lines with the positive or an earlier candidate.
with

candidates as (
    select * from {{ ref('xbrl_candidates') }}
    where not holds_answer
),

page_lines as (select * from {{ ref('xbrl_page_lines') }}),

suspects as (
    select
        config,
        question_id,
        later.turn,
        later.page_id,
        later.first_line,
        later.last_line,
        earlier.page_id as other_page_id,
        earlier.first_line as other_first_line,
        earlier.last_line as other_last_line
    from candidates as later
    inner join candidates as earlier using (config, question_id)
    where earlier.turn < later.turn and {{ may_be_alike('earlier', 'later') }}
),

compared as (
    select
        suspects.*,
        list_distinct(own.line_keys[suspects.first_line:suspects.last_line]) as own_keys,
        list_distinct(other.line_keys[suspects.other_first_line:suspects.other_last_line])
            as other_keys
    from suspects
    inner join page_lines as own on suspects.page_id = own.page_id
    inner join page_lines as other on suspects.other_page_id = other.page_id
)

select distinct
    config,
    question_id,
    turn
from compared
where {{ jaccard('own_keys', 'other_keys') }} > {{ var('xbrl_max_jaccard') }}
