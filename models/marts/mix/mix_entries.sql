-- One row per row or n-tuple to put in a batch, with a flag for each rule that can drop an n-tuple.
{{ config(materialized='view') }}
{%- set row_keys %}(
    select
        'mix' as dataset,
        'default' as config,
        'train' as split,
        row_id as row_key,
        -- Each kind is spread evenly, so that the first rows are the same blend as the whole.
        rank() over (partition by kind order by chance) / count(*) over (partition by kind)
            as shuffled,
        [positive] as positives,
        negatives,
        answers
    from {{ ref('mix_blend') }}
    where is_kept
){% endset %}
{{ batch_entries(row_keys) }}
