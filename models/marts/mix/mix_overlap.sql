-- One row per outside benchmark, with the rows that fall in its years.
{{ config(materialized='view') }}

with

periods as (
    select
        meta_year as first_year,
        meta_year as last_year
    from {{ ref('mix_triplets') }}
)

{{ benchmark_overlap('periods') }}
