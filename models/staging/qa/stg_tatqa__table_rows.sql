-- One row per row of a TAT-QA table that is not blank: a header, a section's title, or data.
with

questions as (select * from {{ ref('stg_tatqa__questions') }}),

pages as (
    select distinct on (page_id)
        page_id,
        page,
        table_rows
    from questions
    where problem is null
),

table_rows as (
    select
        page_id,
        page,
        generate_subscripts(table_rows, 1) - 1 as number,
        unnest(table_rows) as raw_cells
    from pages
),

split_rows as (
    select
        page_id,
        page,
        number,
        list_transform(raw_cells, lambda cell: {{ qa_tidy('cell') }}) as tidy_cells,
        coalesce(tidy_cells[1], '') as label,
        tidy_cells[2:] as cells,
        list_filter(cells, lambda cell: cell != '') as filled,
        -- "2019", "FY 2018 (1)" or "30/7/2021".
        list_filter(
            filled, lambda cell: regexp_matches(cell, '(^|[^\d.])(19|20)\d\d($|[^\d.])')
        ) as dates,
        -- "$(1,496.5)", "RMB27m", "15 bps" or a dash; not "1-3 years", "Q1", "31," or "$'000".
        list_filter(filled, lambda cell: (
            regexp_full_match(
                cell, '([A-Z]{3}|[A-Z]*\p{Sc})?[^\pL]*[\d\p{Pd}−][^\pL]*([kmpx]|bn|bps|.illion)?\)?'
            )
            and not regexp_matches(cell, '^\D*000\D*$|,$|^\d+/\d+/\d+$')
            and not list_contains(dates, cell)
        )) as amounts
    from table_rows
),

placed as (
    select
        *,
        -- A table of words alone is taken to have one header row.
        coalesce(
            min(number) filter (where len(amounts) > len(dates)) over whole_table,
            min(number) filter (where len(filled) > 0) over whole_table + 1
        ) as first_amounts
    from split_rows
    where label != '' or len(filled) > 0
    window whole_table as (partition by page_id)
)

select
    page_id,
    page,
    number,
    label,
    cells,
    case
        when len(filled) = 0 then 'section'
        when number < first_amounts then 'header'
        when len(amounts) > 0 then 'data'
        -- Tables are often stacked, each year's under headers of its own.
        when label = '' then 'header'
        when len(dates) > 1 and dates = list_filter(filled, lambda cell: len(cell) < 10)
            then 'header'
        else 'data'
    end as role
from placed
