-- One row per subject of a filing: a heading's section, together with the sub-headings under it
-- that are too small to be subjects of their own. Flags say why a subject gives no passage.
-- depends_on: {{ ref('item_patterns') }}
with

sections as (
    select
        filing_id,
        item,
        position,
        heading,
        level,
        if(body = '', 0, len({{ item_words('body') }})) as words,
        {{ item_matches('heading', 'generic_heading') }} as is_generic_heading,
        {{ item_matches('heading', 'banner_heading') }} as is_banner_heading,
        {{ item_matches('heading', 'caption_heading') }} as is_caption_heading,
        {{ item_matches('heading', 'boilerplate_heading') }} as is_boilerplate,
        item = '1A' and {{ item_matches('heading', 'summary_heading') }} as is_risk_summary,
        -- In Item 1A (Risk Factors), one risk is headed by a sentence, such as "We may lose key
        -- customers", and a category of risks by a phrase with no verb.
        item = '1A' and {{ item_matches('heading', 'verb') }} as is_risk_factor,
        item = '1A'
        and {{ item_matches('heading', 'group_banner_heading') }}
        and not is_risk_factor as is_group_banner_heading
    from {{ ref('tenk_sections') }}
    where
        item in (select unnest({{ var('items_narrative') | map('string') | map('upper') | list }}))
),

counted as (
    select
        *,
        sum(words) over (partition by filing_id, item order by position) - words as words_before,
        sum(words) over (partition by filing_id, item) as item_words,
        max(position) over (partition by filing_id, item) + 1 as item_end,
        max(level) over (partition by filing_id, item) as lowest_level
    from sections
),

-- A heading's span is its own section and those of its sub-headings. It ends at the next heading of
-- the same or a higher level, or at the next risk factor, whatever that one's level.
span_ends as (
    select
        filing_id,
        item,
        position,
        words_before,
        unnest(range(if(is_risk_factor, 1, level), lowest_level + 1)) as level
    from counted
),

spans as (
    select
        counted.*,
        coalesce(span_ends.position, counted.item_end) as span_end,
        coalesce(span_ends.words_before, counted.item_words) - counted.words_before as span_words,
        counted.heading is not null
        and not (is_generic_heading or is_banner_heading or is_caption_heading)
        and not is_group_banner_heading
        -- If the whole span is too long for one passage, each sub-heading is a subject.
        and (is_risk_factor or span_words <= {{ var('items_max_words') }}) as takes_sub_points
    from counted
    asof left join span_ends
        on
            counted.filing_id = span_ends.filing_id
            and counted.item = span_ends.item
            and counted.level = span_ends.level
            and counted.position < span_ends.position
),

subjects as (
    select
        *,
        if(takes_sub_points, span_end - 1, position) as last_position,
        if(takes_sub_points, span_words, words) < {{ var('items_min_words') }} as is_too_short,
        row_number() over (order by filing_id, position) as passage_id,
        {{ draw(['filing_id', 'position']) }} as lot
    from spans
    qualify position >= coalesce(max(if(takes_sub_points, span_end, null)) over (
        partition by filing_id order by position rows between unbounded preceding and 1 preceding
    ), position)
),

usable as (
    select * from subjects
    where not (is_too_short or is_boilerplate or is_risk_summary)
),

turns as ({{ item_turns('usable') }})

select
    passage_id,
    filing_id,
    item,
    position,
    last_position,
    heading,
    lot,
    is_generic_heading,
    is_banner_heading,
    is_caption_heading,
    is_group_banner_heading,
    -- Item 7 (management's discussion) repeats "Net sales" for each segment and each pair of years.
    count(heading) over (partition by filing_id, item, lower(heading)) > 1 as is_repeated_heading,
    is_too_short,
    is_boilerplate,
    is_risk_summary,
    coalesce(turn > {{ var('items_filing_passages') }}, false) as is_spare_passage,
    turn is not null and not is_spare_passage as is_kept
from subjects
left join turns using (passage_id)
