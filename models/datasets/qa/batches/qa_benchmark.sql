-- One row per text of a held-out question in a config, with the held-out questions that it answers.
{{ config(materialized='view') }}

with

held_out as (
    select * from {{ ref('qa_triplets') }}
    where split != 'train'
),

configs as (
    select * from {{ ref('qa_configs') }}
    where config != 'hn8'
),

answers as (
    select * from {{ ref('qa_answers') }}
    where is_certain
),

questions as (
    select
        configs.*,
        held_out.wording_id,
        held_out.text_ids,
        -- Under another ticker or year, the same sentence is not the answer.
        if(configs.config = 'contextual', held_out.context, '') as context
    from configs
    inner join held_out using (row_id)
),

corpus as (
    select distinct
        source,
        config,
        context,
        unnest(document || hard_negatives) as text,
        unnest(text_ids) as text_id
    from questions
),

judged as (
    select
        questions.config,
        questions.context,
        answers.text_id,
        list(questions.row_id) as row_ids
    from questions
    inner join answers using (wording_id)
    group by all
)

select
    corpus.source,
    config,
    {{ content_id(['corpus.text']) }} as document_id,
    corpus.text,
    judged.row_ids
from corpus
left join judged using (config, context, text_id)
