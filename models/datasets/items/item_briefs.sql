-- One row per heading to turn into a question, with everything that the rephraser is shown.
{{ config(materialized='view') }}

with

filings as (select * from {{ ref('item_filings') }}),

passages as (select * from {{ ref('item_passages') }}),

headings as (
    select * from {{ ref('item_headings') }}
    where is_kept
),

styles as (
    select list(struct_pack(style, instruction) order by style) as all_styles
    from {{ ref('item_styles') }}
),

-- The neighbouring headings come from every subject, usable or not. Changing a threshold on
-- passages then changes no prompt, and the cached replies still apply.
neighbours as (
    select
        passage_id,
        list(left(heading, 160)) over (
            partition by filing_id, item order by position
            rows between 15 preceding and 15 following exclude current row
        ) as sibling_headings
    from {{ ref('item_subjects') }}
    where heading is not null
)

select
    passage_id,
    filings.short_name as company,
    filings.fiscal_year,
    headings.item,
    headings.heading,
    passages.body,
    coalesce(neighbours.sibling_headings, []) as sibling_headings,
    unnest(all_styles[1 + cast(floor({{ draw(['row_id']) }} * len(all_styles)) as integer)])
from headings
inner join filings using (filing_id)
inner join passages using (passage_id)
left join neighbours using (passage_id)
cross join styles
