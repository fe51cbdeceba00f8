-- One row per question and unit that gives one of its figures at another precision: the table says
-- "8,015" (thousands) and the prose "$8.0 million", and only one of them is the evidence.
with

finqa as (select * from {{ ref('stg_finqa__questions') }}),

tatqa as (select * from {{ ref('qa_tatqa_clues') }}),

questions as (
    select * from {{ ref('qa_questions') }}
    where reason is null
),

units as (select * from {{ ref('qa_units') }}),

clues as (
    select
        row_id,
        unnest(operands || {{ qa_figures("if(contains(answer, '%'), '', coalesce(answer, ''))") }})
            as figure
    from finqa
    union
    select
        row_id,
        figure
    from tatqa
    where not is_optional
),

needed as (
    select
        clues.*,
        questions.page_id
    from clues
    inner join questions using (row_id)
    where not {{ qa_is_year('clues.figure') }}
),

printed as (
    select
        page_id,
        unit_id,
        unnest(regexp_extract_all(
            replace(text, ',', ''), '(\d+(?:\.\d+)?) ?(?i:[bm]illion|bn\b|m\b)', 1
        )) as digits
    from units
    where kind = 'text'
),

-- A table may be in units, thousands or millions, so each scale is tried.
roundings as (
    select
        printed.page_id,
        printed.unit_id,
        cast(printed.digits as double) as amount,
        len(ltrim(replace(printed.digits, '.', ''), '0')) as significant_digits,
        0.5 / pow(10, len(split_part(printed.digits, '.', 2))) as slack,
        (amount - slack) * scales.scale as lowest,
        (amount + slack) * scales.scale as highest
    from printed, unnest([1, 1e3, 1e6, 1e9]) as scales (scale)
    where significant_digits > 1
),

figures as (
    select
        page_id,
        unit_id,
        unnest(figures) as figure
    from units
),

restatements as (
    select
        needed.row_id,
        roundings.unit_id,
        roundings.significant_digits
    from needed
    inner join roundings using (page_id)
    where needed.figure between roundings.lowest and roundings.highest
    union all
    select
        needed.row_id,
        figures.unit_id,
        roundings.significant_digits
    from needed
    inner join roundings on needed.page_id = roundings.page_id and needed.figure = roundings.amount
    inner join figures on needed.page_id = figures.page_id
    where
        figures.figure between roundings.lowest and roundings.highest
        and not {{ qa_is_year('figures.figure') }}
)

select
    row_id,
    unit_id,
    if(max(significant_digits) > 2, 'holds_answer', 'may_hold_answer') as role
from restatements
group by row_id, unit_id
