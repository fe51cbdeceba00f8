-- One row per question in a config, with the keys by which batches are packed.
with

published as (select * from {{ ref('qa_published') }}),

texts as (select * from {{ ref('qa_texts') }}),

answers as (select * from {{ ref('qa_query_answers') }}),

-- Texts that answer the same queries collide with the same rows, so they share a key. With a key
-- each, a query asked of n pages would give n rows n answers. Golds keep apart from the rest, for
-- the count of negatives that are another row's positive.
answer_keys as (
    select
        text_id,
        list_sort(list(query_id || is_train_gold)) as answered,
        {{ text_key("md5_number(array_to_string(answered, ''))") }} as document_key
    from answers
    group by text_id
),

queries as (
    select
        answers.query_id,
        list_sort(list_distinct(list(answer_keys.document_key))) as answers
    from answers
    inner join answer_keys using (text_id)
    group by all
),

places as (
    select
        config,
        row_id,
        unnest(document || hard_negatives) as document_key,
        generate_subscripts(document || hard_negatives, 1) as place
    from published
    where config = 'full'
),

units as (
    select
        places.row_id,
        list(coalesce(answer_keys.document_key, {{ text_key('text_id') }}) order by places.place)
            as document_keys
    from places
    inner join texts using (config, document_key)
    left join answer_keys using (text_id)
    group by all
)

-- Every config has the keys of `full`, so that all of them ship in one order.
select
    published.config,
    published.row_key,
    list_slice(units.document_keys, 1, len(published.document)) as positives,
    list_slice(units.document_keys, len(published.document) + 1, -1) as negatives,
    queries.answers
from published
inner join units using (row_id)
inner join queries using (query_id)
