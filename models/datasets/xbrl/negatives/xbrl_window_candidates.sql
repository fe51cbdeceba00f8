-- One row per other window of a question's own page. It has full length, leaves out the asked line,
-- and lies around a line that could be mistaken for that one.
{% set size = var('xbrl_window_lines') %}
with

questions as not materialized (
    select * from {{ ref('xbrl_questions') }}
    where is_kept
),

page_lines as (select * from {{ ref('xbrl_page_lines') }}),

-- Each word of a tag sets one bit, so that two lines can be compared without reading text.
labels as (
    select
        label_id,
        is_custom,
        is_per_share,
        coalesce(list_bit_or(list_transform(
            regexp_extract_all(tag, '[A-Z][a-z]{3,}'),
            lambda word: cast(1 as bigint) << cast(md5_number_lower(word) % 62 as bigint)
        )), 0) as words
    from {{ ref('xbrl_labels') }}
),

lines as (
    select
        questions.question_id,
        answer.is_custom,
        answer.is_per_share,
        answer.words,
        list_position(page_lines.places, questions.place) as answer_line,
        len(page_lines.places) as line_count,
        unnest(page_lines.label_ids) as label_id,
        generate_subscripts(page_lines.label_ids, 1) as line
    from questions
    inner join page_lines using (page_id)
    inner join labels as answer using (label_id)
    where line_count > {{ size }}
),

anchors as (
    select
        lines.question_id,
        case
            when other.is_per_share != lines.is_per_share then 3
            when other.is_custom != lines.is_custom then 2
            else 1
        end as axis_number,
        if(lines.line < lines.answer_line, 1, lines.answer_line + 1) as lowest,
        if(lines.line < lines.answer_line, lines.answer_line - 1, lines.line_count) - {{ size }} + 1
            as highest,
        -- Windows around nearby lines would overlap, so each stretch of the page gives only one.
        lines.line // {{ size }} as stretch,
        -- One number holds the likeness of the tags and, in its last six digits, the line, so that
        -- `max` finds the most similar line.
        max(
            cast(1000 as bigint) * bit_count(other.words & lines.words)
            // (1 + bit_count(other.words | lines.words)) * 1000000 + lines.line
        ) as best
    from lines
    inner join labels as other using (label_id)
    where lines.line != lines.answer_line and lowest <= highest
    group by all
),

turns as (
    select
        *,
        row_number() over (partition by question_id, axis_number order by best desc) as turn
    from anchors
),

preferred as (
    select
        *,
        best % 1000000 as line,
        row_number() over (partition by question_id order by turn, best desc) as preference
    from turns
    qualify preference <= {{ var('xbrl_window_negatives') + var('xbrl_spare_candidates') }}
)

select
    question_id,
    ['concept', 'gaap_vs_custom', 'per_share'][preferred.axis_number] as axis,
    greatest(preferred.lowest, least(
        preferred.highest,
        preferred.line - {{ lines_before('questions.lot', 'preferred.line + 20') }}
    )) as first_line,
    preferred.preference
from preferred
inner join questions using (question_id)
