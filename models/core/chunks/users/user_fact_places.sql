-- One row per fact and chunk of the user's that prints it, with the fact's offset there.
{{ config(materialized='view') }}

with

fits as (select * from {{ ref('user_chunk_fits') }}),

due as (
    select
        chunk_key,
        filing_key,
        unnest(facts, recursive := true)
    from fits
    where is_kept
)

select * from due
where start is not null
