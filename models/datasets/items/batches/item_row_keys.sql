-- One row per query, with the keys of its passages and of all those that answer it.
with

triplets as (select * from {{ ref('item_triplets') }}),

answers as (
    select
        row_id,
        list_sort(list(document_key)) as answers
    from {{ ref('item_answers') }}
    group by all
)

select
    'items' as dataset,
    'default' as config,
    triplets.split,
    row_id as row_key,
    {{ draw(['row_id']) }} as shuffled,
    list_transform(
        [triplets.document] || triplets.extra_positives,
        lambda text: {{ text_key('md5_number(text)') }}
    ) as positives,
    list_transform(triplets.hard_negatives, lambda text: {{ text_key('md5_number(text)') }})
        as negatives,
    answers.answers
from triplets
inner join answers using (row_id)
