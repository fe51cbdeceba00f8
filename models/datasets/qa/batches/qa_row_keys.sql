-- One row per question in a config, with the keys of its units and of all those that answer it.
with

configs as (select * from {{ ref('qa_configs') }}),

triplets as (select * from {{ ref('qa_triplets') }}),

answers as (select * from {{ ref('qa_answers') }}),

-- Texts that answer the same wordings collide with the same rows, so they share a key. With a key
-- each, a wording asked of n pages would give n rows n answers. Golds keep apart from the rest, for
-- the count of negatives that are another row's positive.
answer_keys as (
    select
        text_id,
        list_sort(list(wording_id || is_train_gold)) as answered,
        {{ text_key("md5_number(array_to_string(answered, ''))") }} as document_key
    from answers
    group by text_id
),

wordings as (
    select
        answers.wording_id,
        list_sort(list_distinct(list(answer_keys.document_key))) as answers
    from answers
    inner join answer_keys using (text_id)
    group by all
),

places as (
    select
        row_id,
        unnest(text_ids) as text_id,
        generate_subscripts(text_ids, 1) as place
    from triplets
),

units as (
    select
        places.row_id,
        list(coalesce(answer_keys.document_key, {{ text_key('text_id') }}) order by places.place)
            as document_keys
    from places
    left join answer_keys using (text_id)
    group by all
)

-- Every config has the keys of `full`, so that all of them ship in one order.
select
    configs.source as dataset,
    configs.config,
    configs.split,
    configs.row_key,
    {{ draw(['row_id']) }} as shuffled,
    list_slice(units.document_keys, 1, len(triplets.document)) as positives,
    list_slice(units.document_keys, len(triplets.document) + 1, -1) as negatives,
    wordings.answers
from configs
inner join triplets using (row_id)
inner join units using (row_id)
inner join wordings using (wording_id)
