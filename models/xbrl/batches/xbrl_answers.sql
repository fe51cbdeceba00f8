-- One row per row of a config and shipped document that answers it.
with

shipped as (
    select * from {{ ref('xbrl_rows') }}
    where is_kept
),

questions as (
    select
        question_id,
        company_id,
        cast(abs(value) as double) as amount
    from {{ ref('xbrl_questions') }}
    where is_kept
),

pages as (select * from {{ ref('xbrl_pages') }}),

windows as (select * from {{ ref('xbrl_windows') }}),

lines as (
    select
        page_id,
        pages.company_id,
        unnest(page_lines.amounts) as amount,
        generate_subscripts(page_lines.amounts, 1) as line
    from {{ ref('xbrl_page_lines') }} as page_lines
    inner join pages using (page_id)
),

-- Net income is on three statements, and closing cash opens the next period under another label.
sightings as materialized (
    select
        questions.question_id,
        lines.page_id,
        lines.line
    from lines
    inner join questions using (company_id, amount)
)

select distinct
    config,
    question_id,
    windows.document_key
from sightings
inner join windows using (page_id)
semi join shipped using (config, question_id)
where sightings.line between windows.first_line and windows.last_line
