-- One row per tagged number that a chunk prints.
with

chunks as not materialized (select * from {{ ref('chunks') }}),

facts as not materialized (select * from {{ ref('tagged_facts') }}),

user_places as (select * from {{ ref('user_fact_places') }}),

places as (
    select
        chunks.chunk_key,
        facts.filing_key,
        facts.fact_number,
        facts.start
    from facts
    inner join chunks on facts.filing_key = chunks.filing_key and facts.position = chunks.position
    where not chunks.is_users
    union all by name
    select * from user_places
)

select
    chunks.chunk_id,
    chunks.chunk_key,
    facts.* exclude (fact_number, position, start, is_repeated),
    places.start
from places
inner join chunks on places.chunk_key = chunks.chunk_key
inner join facts on places.filing_key = facts.filing_key and places.fact_number = facts.fact_number
order by chunks.chunk_key, places.start, places.fact_number
