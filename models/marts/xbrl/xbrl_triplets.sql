-- One row per query in a config. It is a view, so that each page is stored once.
{{ config(materialized='view') }}

with

documents as (select * from {{ ref('xbrl_documents') }}),

facts as (select * from {{ ref('xbrl_question_facts') }}),

gathered as (
    select
        config,
        split,
        position,
        question_id,
        max(answer_text) as answer_text,
        list(text order by rank) as texts,
        list(axis order by rank) as axes
    from documents
    group by all
)

select
    gathered.config,
    facts.row_id,
    gathered.split,
    gathered.position,
    facts.query,
    gathered.texts[1] as document,
    gathered.texts[2:] as hard_negatives,
    gathered.axes[2:] as negative_axes,
    gathered.answer_text as meta_answer_line,
    facts.* exclude (question_id, row_id, query)
from gathered
inner join facts using (question_id)
