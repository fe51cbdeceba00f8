-- One row per candidate document of a question in each config. The positive is among them, and any
-- other is flagged if it shows the answer. `turn` puts the first candidate of every group before
-- the second of any.
{% set size = var('xbrl_window_lines') %}
with

questions as (select * from {{ ref('xbrl_questions') }}),

page_candidates as (select * from {{ ref('xbrl_page_candidates') }}),

window_candidates as (select * from {{ ref('xbrl_window_candidates') }}),

page_lines as (select * from {{ ref('xbrl_page_lines') }}),

candidates as (
    select * from page_candidates
    union all by name
    select
        window_candidates.*,
        questions.page_id,
        'window' as axis_group
    from window_candidates
    inner join questions using (question_id)
),

-- The asked line lies at a random place in its window. The place is the same in the positive and
-- its negatives, so that a model cannot tell them apart by it.
windows as (
    select
        candidates.* exclude (place, first_line),
        page_lines.amounts,
        page_lines.line_keys,
        page_lines.signature as page_signature,
        abs(questions.value) as answer,
        len(page_lines.places) as page_length,
        coalesce(
            list_position(page_lines.places, candidates.place),
            1 + cast(floor({{ redraw('questions.lot', 5) }} * page_length) as integer)
        ) as line,
        coalesce(candidates.first_line, greatest(
            1, least(line - {{ lines_before('questions.lot', 6) }}, page_length - {{ size }} + 1)
        )) as window_start,
        least(window_start + {{ size }} - 1, page_length) as window_end
    from candidates
    inner join questions using (question_id)
    inner join page_lines on candidates.page_id = page_lines.page_id
),

-- Both configs come from one pass over the pages.
documents as (
    select
        question_id,
        axis_group,
        axis,
        preference,
        page_id,
        line,
        unnest(['section', 'page']) as config,
        unnest([window_start, 1]) as first_line,
        unnest([window_end, page_length]) as last_line,
        unnest([{{ line_signature('line_keys[window_start:window_end]') }}, page_signature])
            as signature,
        -- We compare values because the same figure also stands under other tags, dates and filers.
        unnest([
            list_contains(amounts[window_start:window_end], answer), list_contains(amounts, answer)
        ]) as shows_answer
    from windows
)

select
    config,
    question_id,
    axis_group,
    axis,
    cast(preference as smallint) as preference,
    page_id,
    cast(if(axis = 'positive', line, null) as integer) as answer_line,
    cast(first_line as integer) as first_line,
    cast(last_line as integer) as last_line,
    cast(last_line - first_line + 1 as integer) as line_count,
    signature,
    shows_answer and axis != 'positive' as holds_answer,
    cast(
        preference * 10 + coalesce(list_position({{ var('xbrl_negative_groups') }}, axis_group), 0)
        as smallint
    ) as turn
from documents
where config = 'section' or axis_group != 'window'
