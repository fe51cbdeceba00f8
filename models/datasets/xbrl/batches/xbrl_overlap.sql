-- One row per outside benchmark, with the train questions that fall in its years.
{{ config(materialized='view') }}

with

train as (
    select * from {{ ref('xbrl_rows') }}
    where is_kept and split = 'train' and config = 'section'
),

periods as (
    select
        year(ddate) as first_year,
        year(ddate) as last_year
    from {{ ref('xbrl_questions') }}
    semi join train using (question_id)
)

{{ benchmark_overlap('periods') }}
