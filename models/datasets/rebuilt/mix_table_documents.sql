-- One row per table as text: whole under its company and title (part 0), and each part without.
with

tables as (select * from {{ ref('mix_tables') }}),

lines as (
    select
        *,
        array_to_string([label] || list_transform(
            figures, lambda figure: {{ table_cell('figure', 'scale', 'is_per_share') }}
        ), chr(9)) as text
    from {{ ref('mix_table_lines') }}
),

placed as (select * replace (unnest([0, part]) as part) from lines),

bodies as (
    select
        page_id,
        part,
        any_value(scale) as scale,
        list_sort(list((line, text))) as lines,
        list_sort(list(label_id)) as label_ids,
        list_sort(list(meaning)) as meanings,
        list_sort(list_transform(flatten(list(figures)), lambda figure: abs(figure))) as amounts
    from placed
    group by all
)

select
    -- Below zero, to stay clear of the keys of `section` documents.
    -((cast(page_id as bigint) << 32) + bodies.part) as document_key,
    page_id,
    bodies.part,
    tables.company_id,
    bodies.label_ids,
    bodies.meanings,
    bodies.amounts,
    replace(concat_ws(
        chr(10),
        if(bodies.part = 0, tables.full_name || chr(10) || tables.title, null),
        tables.period,
        case bodies.scale
            when 1 then '(in dollars)' when 1000 then '(in thousands)' else '(in millions)'
        end || chr(9) || array_to_string(tables.years, chr(9)),
        array_to_string(list_transform(bodies.lines, lambda line: line[2]), chr(10))
    ), chr(9), tables.border) as text
from bodies
inner join tables using (page_id)
