-- One row per outside benchmark, with the train rows that fall in its years.
{{ config(materialized='view') }}

with

periods as (
    select
        meta_fiscal_year as first_year,
        meta_fiscal_year as last_year
    from {{ ref('item_triplets') }}
    where split = 'train'
)

{{ benchmark_overlap('periods') }}
