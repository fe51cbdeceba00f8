-- One row per usable passage. Flags say why no question is asked about its heading; such a passage
-- can still be a negative.
with

filings as (select * from {{ ref('item_filings') }}),

subjects as (select * from {{ ref('item_subjects') }}),

passages as (
    select
        passage_id,
        numeric_share
    from {{ ref('item_passages') }}
    where is_kept
),

flagged as (
    select
        passage_id,
        {{ content_id(['filing_id', 'position', 'heading']) }} as row_id,
        filing_id,
        item,
        heading,
        lot,
        heading is null as is_no_heading,
        is_generic_heading,
        is_banner_heading,
        is_caption_heading,
        is_repeated_heading,
        is_group_banner_heading,
        is_bad_entity,
        is_no_fiscal_year,
        is_other_company,
        is_financebench_year,
        numeric_share > {{ var('items_positive_numeric_share') }} as is_numeric_positive,
        least(
            count(*) over (partition by filing_id) - {{ var('items_min_negatives') }},
            count(*) over (partition by filing_id, item) - {{ var('items_same_item_negatives') }}
        ) - 1 as spare_siblings,
        spare_siblings < 0 as is_below_min_negatives,
        spare_siblings between 0 and {{ item_spares() }} - 1 as is_few_siblings
    from passages
    inner join subjects using (passage_id)
    inner join filings using (filing_id)
),

usable as (
    select * from flagged
    where
        not (is_no_heading or is_generic_heading or is_banner_heading or is_caption_heading)
        and not (is_repeated_heading or is_bad_entity or is_no_fiscal_year or is_numeric_positive)
        and not (is_other_company or is_financebench_year or is_few_siblings)
        and {{ item_tolerates(['is_group_banner_heading', 'is_below_min_negatives']) }}
),

turns as ({{ item_turns('usable', 'is_group_banner_heading or is_below_min_negatives') }})

select
    flagged.*,
    -- A paid rephraser sees only a few headings of each filing. The local one costs nothing and
    -- refuses most headings, so it sees them all.
    '{{ var("llm") }}' != 'local'
    and coalesce(turn > {{ var('items_filing_rows') }} + {{ var('items_spare_headings') }}, false)
        as is_spare_heading,
    turn is not null and not is_spare_heading as is_kept
from flagged
left join turns using (passage_id)
