-- One row per outside benchmark, with the train questions that fall in its years.
{{ config(materialized='view') }}

with

periods as (
    select
        meta_year as first_year,
        meta_year as last_year
    from {{ ref('finqa_triplets') }}
    where split = 'train'
)

{{ benchmark_overlap('periods') }}
