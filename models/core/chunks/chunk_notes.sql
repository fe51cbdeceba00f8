-- One row per tagged note, policy or table, and chunk that prints some of it.
with

filings as (select * from {{ ref('filings') }}),

chunks as (select * from {{ ref('chunks') }}),

spans as (select * from {{ ref('parsed_notes') }}),

covered as (
    select
        chunks.chunk_key,
        chunks.filing_key,
        spans.note_number,
        spans.concept,
        spans.title,
        min(spans.depth) as depth,
        sum(spans.stop - spans.start) / any_value(length(chunks.text)) as share
    from spans
    inner join filings on spans.checksum = filings.checksum
    inner join chunks on chunks.chunk_key = {{ chunk_key('filings.filing_key', 'spans.position') }}
    group by all
)

select
    *,
    row_number() over (partition by filing_key, note_number order by chunk_key) as part
from covered
order by chunk_key, depth, note_number
