-- One row per question in a config, with the keys of its units and of all those that answer it.
with

configs as (select * from {{ ref('qa_configs') }}),

triplets as (select * from {{ ref('qa_triplets') }}),

-- Units with the same text share a key.
answers as (
    select
        row_id,
        list_sort(list({{ text_key('text_id') }})) as answers
    from {{ ref('qa_answers') }}
    group by all
),

-- Every config has the keys of `full`, so that all of them ship in one order.
keyed as (
    select
        row_id,
        {{ draw(['row_id']) }} as shuffled,
        list_transform(triplets.text_ids, lambda id: {{ text_key('id') }}) as unit_keys,
        list_slice(unit_keys, 1, len(triplets.document)) as positives,
        list_slice(unit_keys, len(triplets.document) + 1, -1) as negatives,
        answers.answers
    from triplets
    inner join answers using (row_id)
)

select
    configs.source as dataset,
    configs.config,
    configs.split,
    configs.row_key,
    keyed.* exclude (row_id, unit_keys)
from configs
inner join keyed using (row_id)
