-- One row per query in a config, as published, but with keys of `xbrl_texts` for its documents.
{{ config(materialized='view') }}

with

row_keys as (
    select
        *,
        row_key as question_id
    from {{ ref('xbrl_row_keys') }}
),

facts as (select * from {{ ref('xbrl_question_facts') }}),

documents as not materialized (select * from {{ ref('xbrl_row_documents') }}),

axes as (
    select
        config,
        question_id,
        list_transform(list_sort(list((rank, axis))), lambda pair: pair[2]) as negative_axes
    from documents
    where rank > 0
    group by all
),

positives as (
    select * from {{ ref('xbrl_documents') }}
    where rank = 0
)

select
    config,
    row_keys.split,
    row_keys.row_key,
    facts.row_id,
    facts.query,
    row_keys.positives[1] as document,
    row_keys.negatives as hard_negatives,
    coalesce(axes.negative_axes, []) as negative_axes,
    positives.answer_text as meta_answer_line,
    facts.* exclude (question_id, row_id, query)
from positives
inner join facts using (question_id)
left join axes using (config, question_id)
inner join row_keys using (config, question_id)
