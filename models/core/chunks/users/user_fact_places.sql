-- One row per fact and chunk of the user's that prints it, with the fact's offset there.
{{ config(materialized='view') }}

with

fits as (select * from {{ ref('user_chunk_fits') }}),

due as (
    select
        chunk_key,
        filing_key,
        unnest(facts) as fact
    from fits
    where is_kept
)

select
    chunk_key,
    filing_key,
    fact.fact_number,
    fact.start
from due
where fact.start is not null
