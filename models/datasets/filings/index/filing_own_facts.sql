-- One row per fact that a filing gives for its own period, at the best place that prints it, with
-- the value that the same chunk gives for a year before.
with

facts as (select * from {{ ref('chunk_facts') }}),

filers as (
    select * from {{ ref('filing_filers') }}
    where is_usable
),

-- A figure is a balance, or is for the year to date, or in a 10-Q for the quarter.
dated as (
    select
        facts.*,
        {{ quarters_of('facts') }} as qtrs,
        filers.period_end - facts.period_end as days_back,
        case
            when not facts.is_in_table then 'sentence'
            when facts.note is null then 'statement'
            else 'table'
        end as place
    from facts
    inner join filers using (filing_key)
    where qtrs in (0, filers.quarter, filers.own_qtrs)
),

gathered as (
    select
        filing_key,
        concept,
        qtrs,
        dimensions,
        -- The statements come first, then a note's table, then a sentence.
        arg_min(
            struct_pack(chunk_key, period_end, value, shown, unit, label, table_number, place),
            (not is_in_table, note is not null, chunk_key, start, value, unit)
        ) as best,
        -- "$13.6 billion" in a sentence agrees with 13,626 in a table, but 12,839 does not.
        max(abs(value)) > 1.05 * min(abs(value)) as is_disputed
    from dated
    where days_back = 0
    group by filing_key, concept, qtrs, dimensions
),

own as (
    select
        * exclude (best),
        best.*
    from gathered
),

-- The year between can have 52 or 53 weeks.
year_before as (
    select
        filing_key,
        concept,
        qtrs,
        dimensions,
        chunk_key,
        min((period_end, value)) as earlier
    from dated
    where days_back between 357 and 372
    group by all
)

select
    own.*,
    year_before.earlier[1] as earlier_end,
    year_before.earlier[2] as earlier_value
from own
left join year_before using (filing_key, concept, qtrs, dimensions, chunk_key)
