-- One row per fact of a filing with the user's chunks that was found in none of them.
with

facts as (select * from {{ ref('tagged_facts') }}),

covered as (
    select filing_key from {{ ref('user_chunk_fits') }}
    where is_kept
),

places as (select * from {{ ref('user_fact_places') }})

select facts.* exclude (fact_number, position, start, is_repeated)
from facts
anti join places on facts.filing_key = places.filing_key and facts.fact_number = places.fact_number
where
    not facts.is_repeated
    and facts.filing_key in (select covered.filing_key from covered)
order by facts.filing_key, facts.fact_number
