-- One row per passage of a held-out row, with the held-out rows that it answers.
{{ config(materialized='view') }}

with

held_out as (
    select * from {{ ref('item_triplets') }}
    where split != 'train'
),

corpus as (
    select distinct unnest([document] || extra_positives || hard_negatives) as text from held_out
),

judged as (
    select
        document_key,
        list(row_id) as row_ids
    from {{ ref('item_answers') }}
    semi join held_out using (row_id)
    where is_certain
    group by all
)

select
    'default' as config,
    {{ content_id(['corpus.text']) }} as document_id,
    corpus.text,
    judged.row_ids
from corpus
left join judged on {{ text_key('md5_number(corpus.text)') }} = judged.document_key
