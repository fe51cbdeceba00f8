-- One row per stage of the mix.
{%- set companies = ref('mix_company_choices') %}
{{ funnel_rows(ref('mix_drops'), [
    ('companies', 'input', companies, companies ~ ' where is_kept'),
    ('blend', 'row', ref('mix_offers'), ref('mix_triplets')),
    ntuple_stage('mix', ref('mix_positions')),
]) }}
