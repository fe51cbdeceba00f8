-- One row per tagged number that a chunk prints.
with

filings as (select * from {{ ref('filings') }}),

chunks as (select * from {{ ref('chunks') }}),

facts as (select * from {{ ref('parsed_facts') }})

select
    chunks.chunk_id,
    chunks.chunk_key,
    chunks.filing_key,
    facts.concept,
    facts.period_start,
    facts.period_end,
    facts.dimensions,
    facts.unit,
    cast(facts.value as decimal(38, 12)) as value,
    facts.shown,
    facts.scale,
    facts.decimals,
    facts.start,
    facts.table_number is not null as is_in_table,
    facts.label,
    facts.section,
    facts.column_head,
    facts.table_number,
    facts.note
from facts
inner join filings on facts.checksum = filings.checksum
inner join chunks on chunks.chunk_key = {{ chunk_key('filings.filing_key', 'facts.position') }}
order by chunks.chunk_key, facts.start, facts.concept, facts.dimensions, facts.period_end
