-- One row per reason for which the mix passed over a company or a question. Its own dataset may
-- still ship it.
{{ config(materialized='view') }}

{{ drop_rows(
    ref('mix_company_choices'), 'companies', 'input',
    {
        'unknown_company': 'is_unknown',
        'held_out_company': 'is_held_out',
        'benchmark_company': 'is_benchmark',
    },
    subject="coalesce('CIK ' || cik, 'No CIK')",
) }}
union all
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
{{ ntuple_drops('mix', ref('mix_positions')) }}
