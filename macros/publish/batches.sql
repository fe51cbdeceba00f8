{#
    What every dataset does with its `row_keys`: one row per row of a config, with `dataset`,
    `config`, `split`, `row_key`, `shuffled` to sort by, and three lists of integer document keys:
    its `positives`, its `negatives`, and all the documents that `answers` it.
#}

{% macro wants_ntuples() %}
    {{ return('sentence-transformers' in var('formats', [])) }}
{% endmacro %}


{#
    One row per thing to order: each row, and each n-tuple, which takes one positive of a row.
    Leaving n-tuples out moves every later one, so they are packed on their own.
#}
{% macro batch_entries(row_keys, answer_tokens=none, ntuple_rows='true') %}
    with

    row_keys as not materialized (select * from {{ row_keys }}),

    ntuples as (
        select
            * replace (
                [unnest(positives)] as positives,
                negatives[:{{ var('ntuple_negatives', 3) }}] as negatives
            ),
            generate_subscripts(positives, 1) as positive
        from row_keys
        where {{ wants_ntuples() }} and {{ ntuple_rows }}
    ),

    flagged as (
        select
            ntuples.*,
            len(negatives) < {{ var('ntuple_negatives', 3) }} as is_short,
            {%- if answer_tokens %}
            tokens,
            coalesce(tokens > {{ var('ntuple_token_limit', 0) or 0 }}, false) as is_cut_off
        from ntuples
        left join {{ answer_tokens }} using (config, row_key, positive)
            {%- else %}
            cast(null as integer) as tokens,
            false as is_cut_off
        from ntuples
            {%- endif %}
    )

    select *, 'triplets' as layout, 0 as positive, true as is_kept from row_keys
    union all by name
    select *, 'ntuples' as layout, not (is_short or is_cut_off) as is_kept from flagged
{% endmacro %}


{# The rows of `drops` for the n-tuples left out. `row_ids` has `row_key` and `row_id`. #}
{% macro ntuple_drops(dataset, entries, row_ids) %}
    {{ drop_rows(
        "(select * from " ~ entries ~ " inner join " ~ row_ids ~ " using (row_key)"
        ~ " where layout = 'ntuples' and dataset = '" ~ dataset ~ "')",
        'ntuples', 'row',
        {'too_few_for_ntuple': 'is_short', 'answer_cut_off': 'is_cut_off'},
        subject="config || ' positive ' || positive",
        row_id='row_id',
        detail="concat_ws(', ', len(negatives) || ' negatives', 'answer ends at token ' || tokens)",
    ) }}
{% endmacro %}


{# The stage of the funnel for them, in a list that is empty unless the format is chosen. #}
{% macro ntuple_stage(dataset, entries, positions) %}
    {% set own = " where layout = 'ntuples' and dataset = '" ~ dataset ~ "'" %}
    {{ return([(
        'ntuples', 'row', entries ~ own, positions ~ own,
        entries ~ own ~ ' and (is_short or is_cut_off)',
    )] if wants_ntuples() else []) }}
{% endmacro %}


{# One row per config and layout: the collisions in train, as exported and under a shuffle. #}
{% macro collisions(entries, positions) %}
    with

    placed as (
        select *
        from {{ entries }}
        inner join (select * exclude (split) from {{ positions }})
            using (dataset, config, layout, row_key, positive)
        where split = 'train'
    ),

    {%- for place in ['position', 'shuffled_position'] %}
    hits_by_{{ place }} as (
        select order_id, count(distinct batch) as batches, count(distinct asked.position) as entries
        from (
            select order_id, position, {{ place }} // {{ var('batch_size') }} as batch,
                unnest(positives || negatives) as document_key
            from placed
        ) as held
        inner join (
            select order_id, position, {{ place }} // {{ var('batch_size') }} as batch,
                unnest(answers) as document_key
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
            max(position) // {{ var('batch_size') }} + 1 as batches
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
    left join hits_by_position as packed using (order_id)
    left join hits_by_shuffled_position as shuffled using (order_id)
    left join reused using (order_id)
{% endmacro %}


{# The document key of a text, from its `md5_number`. #}
{% macro text_key(digest) -%}
    cast({{ digest }} % 9223372036854775807 as bigint)
{%- endmacro %}
