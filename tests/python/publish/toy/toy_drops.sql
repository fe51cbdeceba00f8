-- One row per reason for a term that was left out.
{%- set terms = '(from ' ~ ref('toy_terms') ~ ' anti join ' ~ ref('toy_published') ~ ' on term = row_id)' %}
{{ drop_rows(terms, 'terms', 'row', {'undefined': 'is_undefined', 'last_term': 'not is_undefined'}, 'term') }}
union all
{{ ntuple_drops('toy', ref('toy_positions')) }}
