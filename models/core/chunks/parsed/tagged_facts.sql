-- One row per tagged number that a parsed chunk prints, under its filing's key.
{{ config(materialized='view') }}

with

filings as (select * from {{ ref('filings') }}),

facts as (select * from {{ ref('parsed_facts') }})

select
    filings.filing_key,
    facts.* exclude (checksum) replace (cast(facts.value as decimal(38, 12)) as value),
    facts.table_number is not null as is_in_table
from facts
inner join filings on facts.checksum = filings.checksum
