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
        ddate as asked_ddate,
        qtrs as asked_qtrs,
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
        pages.qtrs,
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
        questions.asked_ddate,
        questions.asked_qtrs,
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
        line,
        -- The same amount in another period is right only by chance. A balance also opens the next
        -- period's cash flows, whose start can be a month out.
        (asked_ddate = ddate and asked_qtrs in (0, qtrs))
        or (
            asked_qtrs = 0 and qtrs > 0
            and abs(date_diff('month', asked_ddate, ddate) - 3 * qtrs) <= 1
        ) as is_certain
    from own_sightings
    union all
    select
        distinctive.question_id,
        lines.page_id,
        lines.line,
        false as is_certain
    from lines
    inner join distinctive using (ddate, line_key)
    where lines.company_id != distinctive.company_id
)

select
    config,
    question_id as row_key,
    windows.document_key,
    bool_or(sightings.is_certain) as is_certain
from sightings
inner join windows using (page_id)
semi join shipped using (config, question_id)
where sightings.line between windows.first_line and windows.last_line
group by all
