-- One row per question and fact that it rests on, with the keys under which that may be printed.
-- A question about a change, or about an average balance, also rests on the year before.
with

questions as (select * from {{ ref('filing_questions') }}),

figures as (select * from {{ ref('filing_figures') }}),

uses as (
    select
        question_key,
        company_key,
        kind,
        coalesce(needs_year_before, false) as needs_year_before,
        unnest(figure_keys) as figure_key
    from questions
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
        -- A rate is tagged as 0.21 and printed as 21%, but a multiple of 3.5 is printed as 3.5.
        figures.unit = 'pure'
        and coalesce(try_cast(figures.shown as decimal(38, 12)), 0) != abs(figures.value)
            as is_percentage,
        figures.table_number,
        if(figures.place = 'sentence', figures.name, figures.label) as label,
        unnest([figures.period_end, figures.earlier_end]) as period_end,
        unnest([figures.value, if(uses.needs_year_before, figures.earlier_value, null)]) as value,
        -- The figure answers these two kinds. For the others it only marks a chunk as too close.
        unnest([uses.kind in ('figure', 'ratio'), false]) as is_answer
    from uses
    inner join figures using (figure_key)
),

amounts as (
    select
        *,
        abs(cast(value as double)) * if(is_percentage, 100, 1) as amount
    from facts
    where value != 0
),

distinct_amounts as (select distinct amount from amounts),

forms as (
    select
        amount,
        list_sort({{ printed_forms('amount') }}) as number_keys,
        list_sort({{ printed_forms('amount', fewest=1) }}) as rough_keys
    from distinct_amounts
)

select
    * exclude (amount, is_percentage),
    {{ scale_free('amount') }} as exact_key
from amounts
inner join forms using (amount)
