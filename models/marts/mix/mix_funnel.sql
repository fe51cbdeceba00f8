-- One row per stage of the mix. `mix_blend` and `mix_xbrl_rows` hold the rows that it passed over.
{{ config(materialized='view') }}
{{ funnel_rows(none, [(
    'blend', 'row', ref('mix_blend'), ref('mix_triplets'), ref('mix_blend') ~ ' where not is_kept',
)] + ntuple_stage('mix', ref('mix_entries'), ref('mix_positions'))) }}
