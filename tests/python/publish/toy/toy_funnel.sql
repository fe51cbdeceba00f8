-- One row per stage.
{{ funnel_rows(ref('toy_drops'), [
    ('terms', 'row', ref('toy_terms'), ref('toy_triplets')),
    ntuple_stage('toy', ref('toy_positions')),
]) }}
