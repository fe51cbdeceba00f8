-- One row per document of a held-out row, with the held-out rows that it answers.
{{ config(materialized='view') }}

with

held_out as (
    select * from {{ ref('xbrl_row_keys') }}
    where split != 'train'
),

facts as (select * from {{ ref('xbrl_question_facts') }}),

texts as (select * from {{ ref('xbrl_texts') }}),

corpus as (
    select
        config,
        unnest(positives || negatives) as document_key
    from held_out
),

answers as (
    select
        held_out.config,
        facts.row_id,
        unnest(held_out.answers) as document_key
    from held_out
    inner join facts on held_out.row_key = facts.question_id
),

judged as (
    select
        config,
        document_key,
        list(row_id) as row_ids
    from answers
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
