-- One row per unit that a FinQA question marks as its gold (evidence), or that holds the answer
-- without being marked.
with

records as (select * from {{ ref('stg_finqa__questions') }}),

kept as (
    select * from {{ ref('qa_questions') }}
    where source = 'finqa' and reason is null
),

units as (select * from {{ ref('qa_units') }}),

questions as (
    select
        records.*,
        list_filter(
            list_concat(records.operands, {{ qa_figures('records.answer') }}),
            lambda figure: {{ qa_is_telling('figure') }}
        ) as telling_figures
    from records
    semi join kept on records.origin = kept.origin
),

marks as (
    select
        row_id,
        page_id,
        split_part(gold_name, '_', 1) as kind,
        try_cast(split_part(gold_name, '_', 2) as integer) as marked_number,
        -- "text_-1" is a Python index: it counts from the end.
        if(kind = 'text', len(sentences), len(table_rows)) as length,
        if(marked_number < 0, marked_number + length, marked_number) as number
    from questions, unnest(gold_names) as golds (gold_name)
)

select distinct
    marks.row_id,
    units.unit_id,
    if(units.unit_id is null, 'unknown_gold', 'gold') as role
from marks
left join units
    on marks.page_id = units.page_id and marks.kind = units.kind and marks.number = units.number
union all
-- The prose often repeats the table's figures, and only one of the two is marked.
select
    questions.row_id,
    units.unit_id,
    'holds_answer' as role
from questions
inner join units on questions.page_id = units.page_id
where
    (len(questions.operands) > 1 and list_has_all(units.figures, questions.operands))
    or list_has_any(units.figures, questions.telling_figures)
