-- One row per unit that is a TAT-QA question's gold or may help to answer it. A row with no unit
-- says why the question's evidence cannot be used.
with

records as (select * from {{ ref('stg_tatqa__questions') }}),

kept as (
    select * from {{ ref('qa_questions') }}
    where source = 'tatqa' and reason is null
),

units as (select * from {{ ref('qa_units') }}),

table_rows as (select * from {{ ref('stg_tatqa__table_rows') }}),

matches as (select * from {{ ref('qa_tatqa_matches') }}),

inferences as (select * from {{ ref('qa_tatqa_inferences') }}),

questions as (select records.* from records semi join kept on records.origin = kept.origin),

mapped as (
    select
        questions.row_id,
        units.unit_id,
        case
            when units.unit_id is not null then 'gold'
            when table_rows.role is not null then 'header'
            else 'unsure'
        end as role
    from questions
    cross join unnest(questions.mapped_units) as mappings (unit)
    left join units on questions.page_id = units.page_id and mappings.unit = units.unit
    left join table_rows
        on questions.page_id = table_rows.page_id and mappings.unit = 'table_' || table_rows.number
),

findings as (
    select * from mapped
    union all
    select
        row_id,
        unit_id,
        role
    from inferences
    where row_id not in (select row_id from mapped)
),

verdicts as (
    select
        questions.row_id,
        case
            when bool_or(findings.role is null or findings.role = 'unsure') then 'unsure_evidence'
            when bool_and(findings.role = 'header') then 'header_only'
        end as fault
    from questions
    left join findings on questions.row_id = findings.row_id
    group by questions.row_id
)

select distinct
    findings.row_id,
    findings.unit_id,
    findings.role
from findings
inner join verdicts on findings.row_id = verdicts.row_id
where findings.role = 'gold' and verdicts.fault is null
union all
select
    row_id,
    null as unit_id,
    fault as role
from verdicts
where fault is not null
union all
-- A match on one common figure may be chance. "Level 1" holds the figure 1, so it is kept out of
-- the negatives, but it is not counted as an answer.
select
    row_id,
    unit_id,
    if(bool_or(is_telling) or count(*) > 1, 'holds_answer', 'may_hold_answer') as role
from matches
where unit_id is not null
group by row_id, unit_id
union all
-- A paragraph that TAT-QA lists as related often only introduces the table. It is still no
-- negative, since it may give the table's subject or scale.
select
    questions.row_id,
    units.unit_id,
    'related_paragraph' as role
from questions
inner join units on questions.page_id = units.page_id
where list_contains(questions.related_units, units.unit)
