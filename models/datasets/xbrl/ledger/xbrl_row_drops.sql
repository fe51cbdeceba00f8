-- One row per reason for a candidate negative, or a row of a config, that was left out.
{{ config(materialized='view') }}

with

facts as not materialized (select * from {{ ref('xbrl_question_facts') }}),

negatives as (
    select
        choices.*,
        facts.row_id,
        facts.query,
        concat_ws(
            ' | ', choices.config, choices.axis, pages.subject,
            'lines ' || choices.first_line || '-' || choices.last_line
        ) as subject
    from {{ ref('xbrl_choices') }} as choices
    inner join facts using (question_id)
    inner join {{ ref('xbrl_named_pages') }} as pages using (page_id)
),

config_rows as (
    select
        config_rows.*,
        facts.row_id,
        concat_ws(' | ', config_rows.config, facts.meta_adsh, facts.query) as subject
    from {{ ref('xbrl_rows') }} as config_rows
    inner join facts using (question_id)
)

{{ drop_rows(
    'negatives', 'negatives', 'negative', xbrl_reasons('negatives'),
    'subject', 'row_id', 'query'
) }}
union all
{{ drop_rows(
    'config_rows', 'rows', 'row', xbrl_reasons('rows'),
    'subject', 'row_id', "negatives || ' negatives'"
) }}
