-- One row per reason for a fact on a page that was not asked about.
{{ config(materialized='view') }}

with

pages as not materialized (select * from {{ ref('xbrl_named_pages') }}),

labels as not materialized (select * from {{ ref('xbrl_labels') }}),

facts as (
    select
        sampling.is_other_company,
        sampling.is_sampled,
        pages.subject || ' | ' || labels.tag as subject,
        labels.label
    from {{ ref('xbrl_sampling') }} as sampling
    inner join pages using (page_id)
    inner join labels using (label_id)
),

questions as (
    select
        questions.*,
        question_facts.row_id,
        pages.subject || ' | ' || labels.tag as subject,
        coalesce(questions.query, labels.label) as detail
    from {{ ref('xbrl_questions') }} as questions
    inner join {{ ref('xbrl_question_facts') }} as question_facts using (question_id)
    inner join pages using (page_id)
    inner join labels using (label_id)
)

{{ drop_rows(
    'facts', 'sampling', 'row', xbrl_reasons('sampling'),
    'subject', detail='label'
) }}
union all
{{ drop_rows(
    'questions', 'queries', 'row', xbrl_reasons('queries'),
    'subject', 'row_id', 'detail'
) }}
