-- One row per candidate window of a question's own page: a full one, clear of the answer line,
-- around a line that could be mistaken for it.
{% set size = var('xbrl_window_lines') %}
with

questions as (
    select * from {{ ref('xbrl_questions') }}
    where is_kept
),

page_lines as (select * from {{ ref('xbrl_page_lines') }}),

-- One bit for each word of the tag, so that two lines are compared without reading text.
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
        questions.label_id as answer_label_id,
        questions.lot,
        list_position(page_lines.places, questions.place) as answer_line,
        len(page_lines.places) as line_count,
        unnest(page_lines.label_ids) as label_id,
        generate_subscripts(page_lines.label_ids, 1) as line
    from questions
    inner join page_lines using (page_id)
),

anchors as (
    select
        lines.question_id,
        lines.lot,
        case
            when other.is_per_share != answer.is_per_share then 'per_share'
            when other.is_custom != answer.is_custom then 'gaap_vs_custom'
            else 'concept'
        end as axis,
        if(lines.line < lines.answer_line, 1, lines.answer_line + 1) as lowest,
        if(lines.line < lines.answer_line, lines.answer_line - 1, lines.line_count) - {{ size }} + 1
            as highest,
        -- Windows on one side overlap too much unless their lines lie apart.
        lines.line // {{ size }} as stretch,
        max((
            bit_count(other.words & answer.words) / (1 + bit_count(other.words | answer.words)),
            lines.line
        )) as best
    from lines
    inner join labels as answer on lines.answer_label_id = answer.label_id
    inner join labels as other on lines.label_id = other.label_id
    where lines.line != lines.answer_line and lowest <= highest
    group by all
),

turns as (
    select
        *,
        row_number() over (partition by question_id, axis order by best desc) as turn
    from anchors
)

select
    question_id,
    axis,
    greatest(lowest, least(highest, best[2] - {{ lines_before('lot', 'best[2] + 20') }}))
        as first_line,
    row_number() over (partition by question_id order by turn, best desc) as preference
from turns
qualify preference <= {{ var('xbrl_window_negatives') + var('xbrl_spare_candidates') }}
