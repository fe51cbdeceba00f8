-- One row per line of a table, with the heading that it stands under and its part. A part is a few
-- lines, the size of a table in the notes. Parts end at totals where they can, so that they add up.
with

lines as (
    select
        *,
        if(is_per_share, 0, coalesce(figures[1], 0)) as amount,
        sum(amount) over (partition by page_id order by position) - amount as sum_above
    from {{ ref('rebuilt_lines') }}
),

totals as (
    select
        *,
        {{ rewritten('label', 'section_heading') }} as subject
    from lines
    where amount != 0 and {{ matches('label', 'section_total') }}
),

-- The lines that add up to "Total current assets" stood under the heading "Current assets".
sections as (
    select
        totals.page_id,
        totals.position as last_position,
        {{ capitalized('totals.subject') }} || ':' as heading,
        max(lines.position) as first_position
    from totals
    inner join lines
        on totals.page_id = lines.page_id and totals.sum_above - totals.amount = lines.sum_above
    where lines.position < totals.position - 1
    group by all
),

headed as (
    select
        lines.* exclude (amount, sum_above),
        arg_min(sections.heading, sections.last_position) as heading
    from lines
    left join sections
        on
            lines.page_id = sections.page_id
            and lines.position between sections.first_position and sections.last_position
    group by all
),

-- A run is the lines in a row that have one heading, or none.
runs as (
    select
        *,
        position - row_number() over (partition by page_id, heading order by position) as run
    from headed
),

-- A long run is cut into even pieces.
pieces as (
    select
        *,
        floor(
            (position - min(position) over whole_run) / count(*) over whole_run
            * ceil(count(*) over whole_run / {{ var('mix_max_part_lines') }})
        ) as piece
    from runs
    window whole_run as (partition by page_id, heading, run)
),

-- A short piece joins the part before it.
starts as (
    select
        * exclude (run, piece),
        position = min(position) over whole_piece
        and count(*) over whole_piece >= {{ var('mix_min_part_lines') }} as starts_a_part
    from pieces
    window whole_piece as (partition by page_id, heading, run, piece)
)

select
    * exclude (starts_a_part),
    cast(greatest(
        1, sum(cast(starts_a_part as integer)) over (partition by page_id order by position)
    ) as integer) as part
from starts
