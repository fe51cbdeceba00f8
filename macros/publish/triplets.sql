{#
    A dataset's rows as users read them: `<prefix>_published`, with each row's place in the export
    and with texts in place of keys.
#}
{% macro triplets(prefix, has_one_positive=true, has_extra_positives=false) %}
    {%- set positives = '[document]' if has_one_positive else 'document' %}
    {%- set extras = 'extra_positives' if has_extra_positives else '[]' %}
    with

    published as not materialized (select * from {{ ref(prefix ~ '_published') }}),

    placed as not materialized (
        select published.*, positions.position
        from published
        inner join {{ ref(prefix ~ '_positions') }} as positions using (config, row_key)
        where positions.layout = 'triplets'
    ),

    members as (
        select
            config, split, position, row_key,
            unnest({{ positives }} || {{ extras }} || hard_negatives) as document_key,
            generate_subscripts({{ positives }} || {{ extras }} || hard_negatives, 1) as place
        from placed
    ),

    -- `split` and `position` are among the groups, so that a filter on them spares the other rows.
    gathered as (
        select config, split, position, row_key, list(text order by place) as texts
        from members
        inner join {{ ref(prefix ~ '_texts') }} using (config, document_key)
        group by all
    ),

    filled as (
        select
            config,
            published.row_id,
            gathered.split,
            gathered.position,
            published.* exclude (config, row_id, split) replace (
                texts[{{ '1' if has_one_positive else '1:len(document)' }}] as document,
                {%- if has_extra_positives %}
                texts[len({{ positives }}) + 1:len(texts) - len(hard_negatives)] as extra_positives,
                {%- endif %}
                texts[len(texts) - len(hard_negatives) + 1:] as hard_negatives
            )
        from gathered
        inner join published using (config, row_key)
    )

    select columns(
        lambda name: name not in ('row_key', 'shuffled', 'kind', 'cik', 'year', 'answer_end')
    )
    from filled
{% endmacro %}
