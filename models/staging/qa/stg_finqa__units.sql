-- One row per sentence or table row of a FinQA page. The header row is one, since it can be a gold.
with

questions as (select * from {{ ref('stg_finqa__questions') }}),

pages as (
    select distinct on (page_id)
        page_id,
        page,
        sentences,
        table_rows
    from questions
    where problem is null
),

sentences as (
    select
        page_id,
        page,
        generate_subscripts(sentences, 1) - 1 as number,
        unnest(sentences) as text
    from pages
),

table_rows as (
    select
        page_id,
        page,
        table_rows[1] as header,
        generate_subscripts(table_rows, 1) - 1 as number,
        unnest(table_rows) as cells
    from pages
)

select
    page_id,
    page,
    'text' as kind,
    number,
    text,
    text as content
from sentences
union all
select
    page_id,
    page,
    'table' as kind,
    number,
    {{ qa_render_row('header[1]', 'cells[1]', 'list_zip(header, cells)[2:len(cells)]') }} as text,
    array_to_string(cells, ' | ') as content
from table_rows
