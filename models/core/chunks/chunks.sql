-- One row per chunk: a stretch of a filing that fits a model's window, tables included.
with

filings as (select * from {{ ref('filings') }}),

sources as (select * from {{ ref('chunk_sources') }}),

parsed as not materialized (select * from {{ ref('parsed_chunks') }}),

user_chunks as (select * from {{ ref('user_chunks') }}),

fits as (select * from {{ ref('user_chunk_fits') }}),

own as (
    select
        sources.chunk_key,
        sources.filing_key,
        parsed.* exclude (checksum, own_start, occurrence),
        {{ content_id(['filings.filing_id', 'parsed.occurrence', 'parsed.text']) }} as chunk_id,
        sources.is_users
    from sources
    inner join filings on sources.filing_key = filings.filing_key
    inner join parsed on sources.checksum = parsed.checksum and sources.position = parsed.position
    where not sources.is_users
),

-- A user's chunk has the Item and heading of the parsed chunk with which it shares most.
described as (
    select
        sources.chunk_key,
        first(parsed.item order by sources.start - sources.stop, sources.position) as item,
        first(parsed.heading order by sources.start - sources.stop, sources.position) as heading,
        bool_or(parsed.has_table) as has_table
    from sources
    inner join parsed on sources.checksum = parsed.checksum and sources.position = parsed.position
    where sources.is_users
    group by all
),

chunks as (
    select * from own
    union all by name
    select
        described.*,
        fits.filing_key,
        fits.position,
        user_chunks.id as chunk_id,
        user_chunks.text,
        true as is_users
    from described
    inner join fits on described.chunk_key = fits.chunk_key
    inner join user_chunks on fits.number = user_chunks.number
)

select
    chunks.chunk_id,
    chunks.chunk_key,
    filings.filing_key,
    filings.source_file,
    filings.adsh,
    filings.cik,
    filings.company,
    filings.form,
    filings.fiscal_year,
    filings.fiscal_period,
    chunks.item,
    coalesce(chunks.item = '7', false) as is_mdna,
    chunks.position,
    chunks.heading,
    chunks.has_table,
    chunks.is_users,
    chunks.text
from chunks
inner join filings on chunks.filing_key = filings.filing_key
order by chunks.chunk_key
