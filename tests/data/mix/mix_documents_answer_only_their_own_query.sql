-- This reads the text that ships, not the keys that chose it. The positive prints every figure that
-- is asked for, and no negative prints one. If a query names no company, only a negative from
-- another period may name its line.
with

asked as (
    select * from {{ ref('rebuilt_published') }}
    semi join {{ ref('mix_published') }} using (row_id)
),

placed as (
    select
        *,
        unnest([document] || hard_negatives) as document_key,
        unnest(['positive'] || negative_axes) as axis
    from asked
),

figures as (
    select
        document_key,
        text,
        case regexp_extract(text, '(?m)^\(in (\w+)\)', 1)
            when 'millions' then 1000000 when 'thousands' then 1000 else 1
        end as scale,
        -- The figures stand under a row of years.
        regexp_extract_all(
            regexp_replace(text, '(?s)^.*?\(in \w+\)[^\n]*', ''), '(?:\| |  )\(?([\d,.]+)', 1
        ) as printed,
        -- In a scaled table, only figures per share have two decimals.
        list_transform(printed, lambda digits: cast(cast(
            try_cast(replace(digits, ',', '') as decimal(28, 4))
            * if(regexp_matches(digits, '\.\d\d'), 1, scale) as varchar
        ) as double)) as shown
    from {{ ref('rebuilt_texts') }}
    semi join placed using (document_key)
)

select
    placed.row_id,
    placed.query,
    figures.text
from placed
left join figures using (document_key)
where coalesce(
    if(
        document_key = placed.document,
        not list_has_all(figures.shown, placed.amounts),
        list_has_any(figures.shown, placed.amounts)
        or (
            placed.kind = 'line' and placed.axis not in ('fiscal_year', 'quarter')
            and contains(lower(figures.text), placed.label)
        )
    ),
    true
)
