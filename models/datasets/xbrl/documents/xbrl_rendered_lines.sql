-- One row per line of a candidate page, as text. No other page is ever rendered.
{{ config(materialized='view') }}

with

cells as (select * from {{ ref('xbrl_cells') }}),

candidates as (select * from {{ ref('xbrl_page_candidates') }}),

labels as (select * from {{ ref('xbrl_labels') }}),

slices as (select * from {{ ref('xbrl_slices') }}),

signed as (
    select
        page_id,
        label_id,
        cells.place,
        cells.uom,
        labels.is_per_share,
        -- A line that is borrowed from a slice names that slice in brackets.
        if(cells.place % 10 > 0, labels.label || ' (' || slices.members || ')', labels.label)
            as label,
        if(cells.is_negated, -cells.value, cells.value) as value
    from cells
    semi join candidates using (page_id)
    inner join labels using (label_id)
    left join slices using (spelling_id)
)

select
    page_id,
    place,
    label_id,
    abs(value) as amount,
    {{ statement_line('label', shown_value('value', 'uom', 'is_per_share')) }} as text
from signed
