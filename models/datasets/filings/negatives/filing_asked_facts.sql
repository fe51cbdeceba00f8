-- One row per fact that a question rests on, and per key under which its figure may be printed.
-- A question about a change, or about an average balance, also rests on the year before.
with

uses as (
    select
        question_key,
        company_key,
        kind,
        coalesce(needs_year_before, false) as needs_year_before,
        unnest(figure_keys) as figure_key
    from {{ ref('filing_questions') }}
    where is_kept
),

facts as (
    select
        uses.question_key,
        uses.company_key,
        figures.filing_key,
        figures.concept,
        figures.dimensions,
        figures.qtrs,
        figures.unit,
        figures.table_number,
        if(figures.place = 'sentence', figures.name, figures.label) as label,
        unnest([figures.period_end, figures.earlier_end]) as period_end,
        unnest([figures.value, if(uses.needs_year_before, figures.earlier_value, null)]) as value,
        -- The figure answers these two kinds. For the others it only marks a chunk as too close.
        unnest([uses.kind in ('figure', 'ratio'), false]) as is_answer
    from uses
    inner join {{ ref('filing_figures') }} as figures using (figure_key)
),

amounts as (
    select
        *,
        abs(cast(value as double)) * if(unit = 'pure', 100, 1) as amount
    from facts
    where value != 0
),

forms as (
    select
        amount,
        {{ printed_forms('amount') }} as number_keys,
        {{ printed_forms('amount', fewest=1) }} as rough_keys
    from (select distinct amount from amounts)
)

select
    * exclude (amount, unit),
    {{ scale_free('amount') }} as exact_key
from amounts
inner join forms using (amount)
