-- One row per candidate page, with its lines in order as lists of numbers: enough to choose
-- documents without rendering any.
with

cells as (select * from {{ ref('xbrl_cells') }}),

candidates as (select * from {{ ref('xbrl_page_candidates') }}),

labels as (
    select
        label_id,
        hash(label, is_per_share) as label_key
    from {{ ref('xbrl_labels') }}
),

gathered as (
    select
        cells.page_id,
        list_sort(list({
            place: cells.place,
            label_id: label_id,
            amount: abs(cells.value),
            -- Equal for any two lines that read the same.
            line_key: hash(
                labels.label_key,
                if(cells.place % 10 > 0, cells.members_id, 0),
                if(cells.is_negated, -cells.value, cells.value),
                cells.uom
            )
        })) as lines
    from cells
    semi join candidates using (page_id)
    inner join labels using (label_id)
    group by all
)

select
    page_id,
    list_transform(lines, lambda line: line.place) as places,
    list_transform(lines, lambda line: line.label_id) as label_ids,
    list_transform(lines, lambda line: line.amount) as amounts,
    list_transform(lines, lambda line: line.line_key) as line_keys,
    {{ line_signature('line_keys') }} as signature
from gathered
