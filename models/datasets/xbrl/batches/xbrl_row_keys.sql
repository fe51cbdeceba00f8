-- One row per row of a config, with the keys of its documents and of all those that answer it.
with

shipped as (select * from {{ ref('xbrl_rows') }}),

documents as (
    select
        config,
        question_id,
        list_transform(list_sort(list((rank, document_key))), lambda pair: pair[2]) as keys
    from {{ ref('xbrl_row_documents') }}
    group by all
),

answers as (
    select
        config,
        question_id,
        list(document_key) as answers
    from {{ ref('xbrl_answers') }}
    group by all
)

select
    'xbrl' as dataset,
    config,
    shipped.split,
    question_id as row_key,
    shipped.position as shuffled,
    documents.keys[:1] as positives,
    documents.keys[2:] as negatives,
    list_sort(answers.answers) as answers
from documents
inner join shipped using (config, question_id)
inner join answers using (config, question_id)
