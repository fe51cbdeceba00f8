{# The `drops` of one source. A thing has one reason: the first rule that it fails. #}
{% macro qa_drops(source) %}
    select 'records' as stage, 'input' as grain, reason, row_id, origin as subject, detail
    from {{ ref('qa_questions') }}
    where source = '{{ source }}' and reason is not null

    {%- for stage, grain, flagged in [
        ('golds', 'input', ref('qa_golds')), ('negatives', 'negative', ref('qa_candidates')),
    ] %}
    union all
    select '{{ stage }}', '{{ grain }}', reason, row_id, page || ' ' || unit, text
    from {{ flagged }}
    inner join {{ ref('qa_units') }} using (unit_id)
    where source = '{{ source }}' and reason is not null
    {%- endfor %}

    union all
    select 'rows', 'row', reason, row_id, record_id, query
    from {{ ref('qa_rows') }}
    where source = '{{ source }}' and reason is not null

    union all
    {{ ntuple_drops(source, ref('qa_positions')) }}
{% endmacro %}


{# The `funnel` of one source. #}
{% macro qa_funnel(source) %}
    {%- set own = "source = '" ~ source ~ "'" %}
    {%- set of_own_units = " inner join " ~ ref('qa_units') ~ " using (unit_id) where " ~ own %}
    {%- set own_rows = ref('qa_rows') ~ " where " ~ own %}
    {{ funnel_rows(ref(source ~ '_drops'), [
        ('records', 'input', ref(source ~ '_records'), own_rows),
        (
            'golds', 'input', ref('qa_golds') ~ of_own_units,
            "(select unnest(gold_ids) from " ~ own_rows ~ ")",
        ),
        (
            'negatives', 'negative', ref('qa_candidates') ~ of_own_units,
            "(select unnest(negative_ids) from " ~ own_rows ~ ")",
        ),
        ('rows', 'row', own_rows, ref(source ~ '_triplets')),
        ntuple_stage(source, ref('qa_positions')),
    ]) }}
{% endmacro %}


{# The rows of one source, each with all of its negatives. #}
{% macro qa_triplets(source) %}
    select * exclude (dataset, config, query_id, context)
    from ({{ triplets('qa', has_one_positive=false) }})
    where dataset = '{{ source }}' and config = 'full'
    order by split, position
{% endmacro %}
