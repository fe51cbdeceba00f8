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
        page_id as asked_page_id,
        abs(value) as amount
    from {{ ref('xbrl_questions') }}
    where is_kept
),

pages as (select * from {{ ref('xbrl_pages') }}),

windows as (select * from {{ ref('xbrl_windows') }}),

lines as not materialized (
    select
        page_id,
        pages.company_id,
        pages.ddate,
        unnest(page_lines.amounts) as amount,
        unnest(page_lines.line_keys) as line_key,
        generate_subscripts(page_lines.amounts, 1) as line
    from {{ ref('xbrl_page_lines') }} as page_lines
    inner join pages using (page_id)
),

-- Net income is on three statements, and closing cash opens the next period under another label.
own_sightings as materialized (
    select
        questions.question_id,
        questions.asked_page_id,
        lines.*
    from lines
    inner join questions using (company_id, amount)
),

-- A trust and its operating partnership file the same lines. Round amounts agree by chance.
distinctive as (
    select * from own_sightings
    where page_id = asked_page_id and len(trim(replace(format('{:.4f}', amount), '.', ''), '0')) > 3
),

sightings as materialized (
    select
        question_id,
        page_id,
        line
    from own_sightings
    union all
    select
        distinctive.question_id,
        lines.page_id,
        lines.line
    from lines
    inner join distinctive using (ddate, line_key)
    where lines.company_id != distinctive.company_id
)

select distinct
    config,
    question_id,
    windows.document_key
from sightings
inner join windows using (page_id)
semi join shipped using (config, question_id)
where sightings.line between windows.first_line and windows.last_line
