-- One row per stage and reason of the XBRL dataset, with how many things it left out. The large
-- stages are counted from their flags, which spares naming tens of millions of drops.
{%- set large_stages = {
    'facts': ('input', ref('xbrl_facts')),
    'columns': ('input', ref('xbrl_columns')),
    'sampling': ('row', ref('xbrl_sampling')),
    'queries': ('row', ref('xbrl_questions')),
    'negatives': ('negative', ref('xbrl_choices')),
} %}
{{ drop_count_rows(
    "(select * from " ~ ref('xbrl_drops') ~ " where stage != '"
    ~ large_stages | join("' and stage != '") ~ "')"
) }}
{%- for stage, (grain, flagged) in large_stages.items() %}
    union all
    {{ flag_count_rows(flagged, stage, grain, xbrl_reasons(stage)) }}
{%- endfor %}
