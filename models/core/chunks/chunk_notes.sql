-- One row per tagged note, policy or table, and chunk that prints some of it.
with

spans as (select * from {{ ref('parsed_notes') }}),

sources as (
    select
        *,
        sum(stop - start) over (partition by chunk_key) as chunk_length
    from {{ ref('chunk_sources') }}
),

covered as (
    select
        sources.chunk_key,
        sources.filing_key,
        spans.note_number,
        spans.concept,
        spans.title,
        min(spans.depth) as depth,
        sum(least(spans.stop, sources.stop) - greatest(spans.start, sources.start))
        / any_value(sources.chunk_length) as share
    from sources
    inner join spans on sources.checksum = spans.checksum and sources.position = spans.position
    where spans.start < sources.stop and sources.start < spans.stop
    group by all
)

select
    *,
    row_number() over (partition by filing_key, note_number order by chunk_key) as part
from covered
order by chunk_key, depth, note_number
