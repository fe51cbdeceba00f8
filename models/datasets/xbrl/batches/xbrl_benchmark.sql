-- One row per document of a held-out row, with the held-out rows that it answers.
{{ config(materialized='view') }}

with

held_out as (
    select * from {{ ref('xbrl_row_keys') }}
    where split != 'train'
),

facts as (select * from {{ ref('xbrl_question_facts') }}),

questions as (select * from {{ ref('xbrl_questions') }}),

pages as (select * from {{ ref('xbrl_pages') }}),

windows as (select * from {{ ref('xbrl_windows') }}),

texts as (select * from {{ ref('xbrl_texts') }}),

corpus as (
    select
        config,
        unnest(positives || negatives) as document_key
    from held_out
),

answers as (
    select
        config,
        row_key as question_id,
        unnest(answers) as document_key
    from held_out
),

-- Batches also keep out the same amount in another period, which is right only by chance.
judged as (
    select
        config,
        document_key,
        list(facts.row_id) as row_ids
    from answers
    inner join windows using (config, document_key)
    inner join pages using (page_id)
    inner join questions using (question_id, company_id)
    inner join facts using (question_id)
    where
        (questions.ddate = pages.ddate and questions.qtrs in (0, pages.qtrs))
        -- A balance opens the next period's cash flows, whose start can be a month out.
        or (
            questions.qtrs = 0 and pages.qtrs > 0
            and abs(date_diff('month', questions.ddate, pages.ddate) - 3 * pages.qtrs) <= 1
        )
    group by all
)

select
    config,
    {{ content_id(['texts.text']) }} as document_id,
    texts.text,
    judged.row_ids
from texts
semi join corpus using (config, document_key)
left join judged using (config, document_key)
