-- One row per paragraph or data row of a TAT-QA page. A row carries its headers and its section.
with

questions as (select * from {{ ref('stg_tatqa__questions') }}),

table_rows as (select * from {{ ref('stg_tatqa__table_rows') }}),

header_runs as (select * from {{ ref('stg_tatqa__columns') }}),

pages as (
    select distinct on (page_id)
        page_id,
        page,
        paragraphs
    from questions
    where problem is null
),

paragraphs as (
    select
        page_id,
        page,
        unnest(paragraphs) as paragraph
    from pages
),

sectioned as (
    select
        *,
        -- A section runs to the next one, or through its total.
        last_value(case
            when role = 'section' then label
            when role = 'data' and (label = '' or label ilike 'total%') then ''
        end ignore nulls) over (
            partition by page_id order by number rows between unbounded preceding and 1 preceding
        ) as section
    from table_rows
),

headed as (
    select
        sectioned.*,
        -- Without the colon, "Deferred tax assets the Other of 2019" reads as one name.
        nullif(trim(concat(header_runs.caption, ' ', sectioned.section), ' ,:'), '') || ':' as lead,
        -- A row of figures with no label is a total.
        coalesce(nullif(sectioned.label, ''), 'total') as row_name,
        list_filter(
            list_zip(header_runs.headers, sectioned.cells), lambda cell: cell[2] != ''
        ) as headed_cells
    from sectioned
    asof left join header_runs
        on sectioned.page_id = header_runs.page_id and sectioned.number > header_runs.number
    where sectioned.role = 'data'
)

select
    page_id,
    page,
    'text' as kind,
    paragraph['order'] as number,
    string_agg(paragraph.text, ' ' order by paragraph.text) as text,
    text as content
from paragraphs
group by page_id, page, number
union all
select
    page_id,
    page,
    'table' as kind,
    number,
    {{ qa_render_row('lead', 'row_name', 'headed_cells') }} as text,
    concat(label, ' | ', array_to_string(cells, ' | ')) as content
from headed
