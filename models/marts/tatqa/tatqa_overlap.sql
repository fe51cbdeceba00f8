-- One row per outside benchmark, with the train questions that may fall in its years.
{{ config(materialized='view') }}

with

-- A page carries no date, so each stands for all of TAT-QA's years.
periods as (
    select
        own.first_year,
        own.last_year
    from {{ ref('tatqa_triplets') }} as triplets
    cross join {{ ref('benchmark_periods') }} as own
    where triplets.split = 'train' and own.benchmark = 'TAT-QA'
)

{{ benchmark_overlap('periods') }}
