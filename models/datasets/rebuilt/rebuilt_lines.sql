-- One row per line of a table, with its figures from the latest column back, and the table's scale.
with

tables as (select * from {{ ref('rebuilt_tables') }}),

placements as not materialized (select * from {{ ref('xbrl_placements') }}),

labels as (select * from {{ ref('xbrl_labels') }}),

own_phrases as (
    select * from {{ ref('xbrl_phrases') }}
    where source = 'label'
),

cells as (
    select
        tables.page_id,
        placements.*,
        len(tables.ddates) as column_count,
        if(placements.is_negated, -placements.value, placements.value) as figure,
        -- An opening balance is dated at the start of its column's period.
        list_position(tables.ddates, if(
            placements.is_balance and placements.is_opening,
            last_day(placements.ddate + to_months(3 * tables.qtrs)),
            placements.ddate
        )) as column_number
    from placements
    inner join tables using (filing_id, report)
    where (placements.is_balance or placements.qtrs = tables.qtrs) and column_number is not null
),

gathered as (
    select
        page_id,
        line,
        min(label_id) as label_id,
        min(uom) as uom,
        bool_or(is_balance or is_misdated) as is_borrowed,
        bool_or(slice_id = 0) as has_total,
        count(distinct [column_number, figure]) filter (where slice_id = 0)
        > count(distinct column_number) filter (where slice_id = 0) as is_contradicted,
        list_resize([
            min(figure) filter (where slice_id = 0 and column_number = 1),
            min(figure) filter (where slice_id = 0 and column_number = 2),
            min(figure) filter (where slice_id = 0 and column_number = 3)
        ], any_value(column_count)) as figures
    from cells
    group by page_id, line
),

whole_tables as (
    select
        gathered.*,
        labels.* exclude (label_id),
        list_filter(if(labels.is_per_share, [], gathered.figures), lambda figure: figure != 0)
            as amounts
    from gathered
    inner join labels using (label_id)
    window whole as (partition by gathered.page_id)
    -- A table names no currency. If an amount is given only by slice, the column cannot add up.
    qualify bool_and(
        gathered.uom in ('USD', 'USD/shares', 'shares', 'pure') and not gathered.is_contradicted
        and (gathered.has_total or labels.is_per_share or gathered.uom != 'USD')
    ) over whole
),

-- DERA leaves out header rows, so "Basic" and a cash flow statement's "Inventories" are put in
-- words that stand alone.
worded as (
    select
        whole_tables.*,
        case
            when not own_phrases.is_clear then whole_tables.plain_name
            when own_phrases.is_change and not {{ matches('whole_tables.label', 'change_word') }}
                then own_phrases.phrase
        end as full_label
    from whole_tables
    left join own_phrases using (label_id)
    where whole_tables.has_total
)

select
    page_id,
    row_number() over (partition by page_id order by worded.line) as position,
    label_id,
    coalesce({{ capitalized('full_label') }}, worded.label) as label,
    lower(worded.label) as filed_label,
    plain_name,
    meaning,
    is_per_share,
    figures,
    coalesce(not is_borrowed and figures[1] != 0 and figures[2] != 0, false) as is_comparable,
    min(case
        when len(list_filter(amounts, lambda amount: amount % 1000 != 0)) > 0 then 1
        when len(list_filter(amounts, lambda amount: amount % 100000 != 0)) > 0 then 1000
        else 1000000
    end) over (partition by page_id) as scale
from worded
-- One stray figure, such as a share count given in thousands, would put billions in dollars.
qualify scale > 1 or avg(cast(amounts[1] % 1000 = 0 as integer)) over (partition by page_id) < 0.5
