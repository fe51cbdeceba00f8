{#
    One row per config and layout of a table of positions: how often a batch of train holds a
    document that answers another of its rows, as exported and under a shuffle.
#}
{% macro collisions(positions) %}
    with

    placed as not materialized (
        select * from {{ positions }}
        where split = 'train' and position is not null
    ),

    {%- for batch in ['batch', 'shuffled_batch'] %}
    hits_by_{{ batch }} as (
        select order_id, count(distinct batch) as batches, count(distinct asked.position) as entries
        from (
            select order_id, position, {{ batch }} as batch,
                unnest(positives || negatives) as document_key
            from placed
        ) as held
        inner join (
            select order_id, position, {{ batch }} as batch, unnest(answers) as document_key
            from placed
        ) as asked using (order_id, batch, document_key)
        where held.position != asked.position
        group by all
    ),
    {%- endfor %}

    reused as (
        select order_id, count(*) as negatives, count(distinct position) as entries
        from (select order_id, position, unnest(negatives) as document_key from placed)
        semi join (select order_id, unnest(positives) as document_key from placed)
            using (order_id, document_key)
        group by all
    ),

    sizes as (
        select
            order_id, dataset, config, layout,
            count(*) as entries,
            sum(len(negatives)) as negatives,
            max(batch) + 1 as batches
        from placed
        group by all
    )

    select
        dataset,
        config,
        layout,
        sizes.batches,
        coalesce(packed.batches, 0) / sizes.batches as share_of_batches,
        coalesce(shuffled.batches, 0) / sizes.batches as shuffled_share_of_batches,
        coalesce(packed.entries, 0) / sizes.entries as share_of_queries,
        coalesce(shuffled.entries, 0) / sizes.entries as shuffled_share_of_queries,
        coalesce(reused.negatives, 0) / sizes.negatives as share_of_negatives,
        coalesce(reused.entries, 0) / sizes.entries as share_of_rows,
        sizes.negatives / sizes.entries as negatives_per_row
    from sizes
    left join hits_by_batch as packed using (order_id)
    left join hits_by_shuffled_batch as shuffled using (order_id)
    left join reused using (order_id)
{% endmacro %}
