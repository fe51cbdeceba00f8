-- One row per table as text. Part 0 is the whole, under its company and title. Each other part is
-- a few lines with neither, like a table cut out of a report.
with

tables as (select * from {{ ref('rebuilt_tables') }}),

lines as (
    select
        * replace (unnest([0, part]) as part),
        array_to_string([label] || list_transform(
            figures, lambda figure: {{ table_cell('figure', 'scale', 'is_per_share') }}
        ), chr(9)) as cells
    from {{ ref('rebuilt_parts') }}
),

headed as (
    select
        *,
        concat_ws(
            chr(10),
            nullif(heading, lag(heading) over (partition by page_id, part order by position)),
            cells
        ) as text
    from lines
),

bodies as (
    select
        page_id,
        part,
        any_value(scale) as scale,
        string_agg(text, chr(10) order by position) as text,
        list_sort(list(label_id)) as label_ids,
        list_sort(list(filed_label)) as filed_labels,
        list_sort(list(meaning)) as meanings,
        list_sort(list_transform(flatten(list(figures)), lambda figure: abs(figure))) as amounts
    from headed
    group by all
)

select
    (cast(page_id as bigint) << 32) + bodies.part as document_key,
    page_id,
    bodies.part,
    tables.company_id,
    tables.ddates,
    bodies.label_ids,
    bodies.filed_labels,
    bodies.meanings,
    bodies.amounts,
    replace(concat_ws(
        chr(10),
        if(bodies.part = 0, tables.full_name || chr(10) || tables.title, null),
        tables.period,
        case bodies.scale
            when 1 then '(in dollars)' when 1000 then '(in thousands)' else '(in millions)'
        end || chr(9) || array_to_string(tables.column_titles, chr(9)),
        bodies.text
    ), chr(9), tables.border) as text
from bodies
inner join tables using (page_id)
