-- One row per line of a table, with its figures from the latest year back, and its part: tables are
-- also cut into parts of a few lines, the size of those in the notes.
with

tables as (select * from {{ ref('mix_tables') }}),

labels as (select * from {{ ref('xbrl_labels') }}),

-- Opening and closing balances share a concept, so lines are matched by their turn too.
cells as (
    select
        *,
        row_number() over (partition by page_id, concept_id order by place) as turn,
        count(*) over (partition by page_id, concept_id) as turns
    from {{ ref('xbrl_cells') }}
    where page_id in (select unnest(page_ids) from tables) and place % 10 = 0
),

matched as (
    select
        tables.page_id,
        tables.lot,
        latest.place,
        latest.label_id,
        latest.is_own,
        latest.uom,
        list_transform(
            list_resize([latest.value, earlier.value, earliest.value], len(tables.page_ids)),
            lambda value: if(latest.is_negated, -value, value)
        ) as figures
    from tables
    inner join cells as latest on tables.page_id = latest.page_id
    {%- for name in ['earlier', 'earliest'] %}
        left join cells as {{ name }}
            on
                tables.page_ids[{{ loop.index + 1 }}] = {{ name }}.page_id
                {%- for key in ['concept_id', 'turn', 'turns', 'uom'] %}
                    and latest.{{ key }} = {{ name }}.{{ key }}
                {%- endfor %}
    {%- endfor %}
),

sized as (
    select
        matched.*,
        labels.label,
        labels.is_per_share,
        -- Several tags mean "revenue".
        coalesce(labels.plain_name, labels.tag) as meaning,
        row_number() over (partition by page_id order by matched.place) as line,
        count(*) over whole as line_count,
        {{ var('mix_min_part_lines') }} + floor(
            {{ redraw('matched.lot', 13) }}
            * ({{ var('mix_max_part_lines') }} - {{ var('mix_min_part_lines') }} + 1)
        ) as part_lines,
        list_filter(if(labels.is_per_share, [], matched.figures), lambda figure: figure != 0)
            as amounts
    from matched
    inner join labels using (label_id)
    window whole as (partition by page_id)
    -- A table says no currency, and one that is mostly gaps is not what was filed.
    qualify
        bool_and(matched.uom in ('USD', 'USD/shares', 'shares', 'pure')) over whole
        and 2 * count(matched.figures[2]) over whole > line_count
)

select
    page_id,
    line,
    1 + cast(floor((line - 1) * ceil(line_count / part_lines) / line_count) as integer) as part,
    label_id,
    label,
    meaning,
    is_per_share,
    figures,
    coalesce(is_own and figures[1] != 0 and figures[2] != 0, false) as is_comparable,
    min(case
        when len(list_filter(amounts, lambda amount: amount % 1000 != 0)) > 0 then 1
        when len(list_filter(amounts, lambda amount: amount % 100000 != 0)) > 0 then 1000
        else 1000000
    end) over (partition by page_id) as scale
from sized
-- One stray figure, such as a share count given in thousands, would put billions in dollars.
qualify scale > 1 or avg(cast(amounts[1] % 1000 = 0 as integer)) over (partition by page_id) < 0.5
