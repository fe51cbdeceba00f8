-- One row per reason for which the mix passed over a question. Its own dataset may still ship it.
{{ config(materialized='view') }}

{{ drop_rows(
    ref('mix_blend'), 'blend', 'row',
    {
        'too_few_negatives': 'has_too_few_negatives',
        'twin_query': 'is_twin',
        'over_share': 'is_over_share',
    },
    subject='query', row_id='row_id', detail="kind || ', CIK ' || cik",
) }}
union all
{{ ntuple_drops(
    'mix', ref('mix_entries'),
    '(select row_id, row_id as row_key from ' ~ ref('mix_blend') ~ ' where is_kept)',
) }}
