-- One row per value of an attribute in a config: negatives by axis, rows by all the others.
with

documents as not materialized (select * from {{ ref('xbrl_row_documents') }}),

facts as (select * from {{ ref('xbrl_question_facts') }}),

row_attributes as (
    select
        documents.config,
        documents.split,
        facts.meta_stmt as statement,
        facts.meta_form as form,
        facts.meta_query_style as query_style,
        facts.meta_line_source as line_source
    from documents
    inner join facts using (question_id)
    where documents.rank = 0
),

counted as (
    select
        config,
        'axis' as attribute,
        axis as value,
        count(*) as count
    from documents
    where rank > 0
    group by all
    {%- for attribute in ['split', 'statement', 'form', 'query_style', 'line_source'] %}
        union all
        select
            config,
            '{{ attribute }}' as attribute,
            {{ attribute }} as value,
            count(*) as count
        from row_attributes
        group by all
    {%- endfor %}
)

select
    *,
    count / sum(count) over (partition by config, attribute) as share
from counted
