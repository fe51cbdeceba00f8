{#
    The rows of `drops` for one stage: one for each reason whose flag is true.
    `reasons` maps a reason to its flag; `row_id`, `subject` and `detail` are expressions.
#}
{% macro drop_rows(flagged, stage, grain, reasons, subject, row_id='null', detail='null') %}
    select
        '{{ stage }}' as stage,
        '{{ grain }}' as grain,
        unnest(list_filter([
            {%- for reason, flag in reasons.items() %}
            if({{ flag }}, '{{ reason }}', null){{ ',' if not loop.last }}
            {%- endfor %}
        ], lambda reason: reason is not null)) as reason,
        cast({{ row_id }} as varchar) as row_id,
        cast({{ subject }} as varchar) as subject,
        cast({{ detail }} as varchar) as detail
    from {{ flagged }}
    where {{ reasons.values() | join(' or ') }}
{% endmacro %}


{#
    A dataset's funnel. A stage is (name, grain, what entered, what was kept), the last two being
    anything that can follow `from`. Each figure is counted on its own, so that the test
    `balances` can fail: what was dropped is the distinct (row_id, subject) of `drops`, unless a
    fifth item names a cheaper relation with one row for each dropped thing.
#}
{% macro funnel_rows(drops, stages) %}
    {%- for stage in stages %}
    select
        {{ loop.index }} as position,
        '{{ stage[0] }}' as stage,
        '{{ stage[1] }}' as grain,
        (select count(*) from {{ stage[2] }}) as entered,
        {%- if stage | length > 4 %}
        (select count(*) from {{ stage[4] }}) as dropped,
        {%- else %}
        (
            select count(distinct (row_id, subject)) from {{ drops }} where stage = '{{ stage[0] }}'
        ) as dropped,
        {%- endif %}
        (select count(*) from {{ stage[3] }}) as kept
    {{ 'where entered > 0' if stage[0] == 'ntuples' }}
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{% endmacro %}


{# A dataset's drops, counted once, so that no summary, card or report has to read them again. #}
{% macro drop_count_rows(drops) %}
    select stage, grain, reason, count(*) as dropped
    from {{ drops }}
    group by all
{% endmacro %}


{# The same for one stage, from the arguments of its `drop_rows`. #}
{% macro flag_count_rows(flagged, stage, grain, reasons) %}
    select '{{ stage }}' as stage, '{{ grain }}' as grain, reason, dropped
    from (
        select
            {%- for reason, flag in reasons.items() %}
            count(*) filter (where {{ flag }}) as {{ reason }}{{ ',' if not loop.last }}
            {%- endfor %}
        from {{ flagged }}
    )
    unpivot (dropped for reason in (columns(*)))
    where dropped > 0
{% endmacro %}


{# The rows of `drops` for the n-tuples that a dataset's positions leave out. #}
{% macro ntuple_drops(dataset, positions) %}
    {{ drop_rows(
        "(from " ~ positions ~ " where layout = 'ntuples' and dataset = '" ~ dataset ~ "')",
        'ntuples', 'row',
        {'too_few_for_ntuple': 'is_short', 'answer_cut_off': 'is_cut_off'},
        subject="config || ' positive ' || positive",
        row_id='row_id',
        detail="concat_ws(', ', len(negatives) || ' negatives', 'answer ends at token ' || tokens)",
    ) }}
{% endmacro %}


{# Their stage of the funnel, which `funnel_rows` leaves out unless there are n-tuples. #}
{% macro ntuple_stage(dataset, positions) %}
    {% set own = positions ~ " where layout = 'ntuples' and dataset = '" ~ dataset ~ "'" %}
    {{ return(('ntuples', 'row', own, own ~ ' and position is not null')) }}
{% endmacro %}


{# `<dataset>_<table>` of every dataset that this work folder has built, under a `dataset` column. #}
{% macro of_built_datasets(table, columns) %}
    select
        cast(null as varchar) as dataset
        {%- for name, type in columns.items() %},
        cast(null as {{ type }}) as {{ name }}
        {%- endfor %}
    where false
    {%- for name, dataset in declared('datasets').items() if dataset.configs %}
        {%- set relation = ref(name ~ '_' ~ table) %}
        {%- if execute and load_cached_relation(relation) %}
    union all
    select '{{ name }}', {{ columns | join(', ') }} from {{ relation }}
        {%- endif %}
    {%- endfor %}
{% endmacro %}
