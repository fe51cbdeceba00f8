-- One row per stage of the mix.
{{ config(materialized='view') }}
{{ funnel_rows(none, [(
    'blend', 'row', ref('mix_blend'), ref('mix_triplets'), ref('mix_blend') ~ ' where not is_kept',
)] + ntuple_stage('mix', ref('mix_entries'), ref('mix_positions'))) }}
