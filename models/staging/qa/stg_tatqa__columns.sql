-- One row per run of header rows in a TAT-QA table, merged into one header for each column.
with

table_rows as (select * from {{ ref('stg_tatqa__table_rows') }}),

runs as (
    select
        *,
        count(*) filter (where role = 'data') over (partition by page_id order by number) as run
    from table_rows
),

measured as (
    select
        *,
        list_filter(cells, lambda cell: cell != '') as titles,
        len(cells) // len(titles) as span,
        -- A merged cell is stored in any one of its columns, so "2019, , 2018, " heads two pairs.
        len(cells) % len(titles) = 0 and list_bool_and(list_transform(
            range(len(titles)),
            lambda nth: list_contains(cells[nth * span + 1:(nth + 1) * span], titles[nth + 1])
        )) as is_even,
        -- "Years Ended September 30," stands over every column, and is said once.
        len(titles) = 1 and len(cells) > 1 as is_caption
    from runs
    where role = 'header'
),

spread as (
    select
        *,
        if(
            is_even,
            list_transform(range(len(cells)), lambda place: titles[place // span + 1]),
            cells
        ) as headers
    from measured
),

merged as (
    select
        page_id,
        min(number) as number,
        string_agg(label || if(is_caption, ' ' || titles[1], ''), ' ' order by number) as caption,
        list(headers order by number) filter (where not is_caption) as header_rows,
        max(len(cells)) as width
    from spread
    group by page_id, run
),

carried as (
    select
        *,
        -- A stacked table may change only the caption, and keep the columns above it.
        last_value(header_rows ignore nulls) over (partition by page_id order by number) as latest
    from merged
)

select
    page_id,
    number,
    trim(caption) as caption,
    list_transform(range(width), lambda place: array_to_string(
        list_transform(latest, lambda headers: headers[place + 1]), ' '
    )) as headers
from carried
