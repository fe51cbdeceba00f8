-- One row per reason for which a dataset can leave something out, with what it means.
{%- for area in ['dera', 'xbrl', 'tenk', 'items', 'qa', 'mix', 'export'] %}
    select
        dataset,
        reason,
        explanation
    from {{ ref(area ~ '_drop_reasons') }}
    {{ 'union all' if not loop.last }}
{%- endfor %}
