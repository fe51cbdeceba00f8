-- One row per page that ships, whole or in part, with its header and lines as text.
with

pages as (
    select * from {{ ref('xbrl_pages') }}
    where page_id in (select page_id from {{ ref('xbrl_row_documents') }})
),

cells as (select * from {{ ref('xbrl_cells') }}),

labels as (select * from {{ ref('xbrl_labels') }}),

companies as (select * from {{ ref('xbrl_companies') }}),

statements as (select * from {{ ref('xbrl_statements') }}),

slices as (
    select distinct
        slice_id,
        header,
        members
    from {{ ref('xbrl_slices') }}
    where slice_id > 0
),

spellings as (select * from {{ ref('xbrl_slices') }}),

signed as (
    select
        page_id,
        cells.place,
        cells.uom,
        labels.is_per_share,
        -- A line borrowed from a slice says which.
        if(cells.place % 10 > 0, labels.label || ' (' || spellings.members || ')', labels.label)
            as label,
        if(cells.is_negated, -cells.value, cells.value) as value
    from cells
    semi join pages using (page_id)
    inner join labels using (label_id)
    left join spellings using (spelling_id)
),

rendered as (
    select
        page_id,
        place,
        {{ statement_line('label', shown_value('value', 'uom', 'is_per_share')) }} as text
    from signed
),

bodies as (
    select
        page_id,
        list_transform(list_sort(list((place, text))), lambda line: line[2]) as lines
    from rendered
    group by all
)

select
    page_id,
    {{ page_header(
        'companies.name', 'statements.title',
        period_title('pages.ddate', 'pages.qtrs', 'companies.year_end_month'), 'slices.header'
    ) }} as header,
    bodies.lines
from bodies
inner join pages using (page_id)
inner join companies using (company_id)
inner join statements on pages.statement_id = statements.priority
left join slices using (slice_id)
