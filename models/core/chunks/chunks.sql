-- One row per chunk: a stretch of a filing that fits a model's window, tables included.
with

filings as (select * from {{ ref('filings') }}),

parsed as (select * from {{ ref('parsed_chunks') }}),

counted as (
    select
        *,
        -- A filing can print the same words twice, as a parent and its subsidiary do.
        row_number() over (partition by checksum, hash(text) order by position) as occurrence
    from parsed
)

select
    {{ content_id(['filings.filing_id', 'counted.occurrence', 'counted.text']) }} as chunk_id,
    {{ chunk_key('filings.filing_key', 'counted.position') }} as chunk_key,
    filings.filing_key,
    filings.source_file,
    filings.adsh,
    filings.cik,
    filings.company,
    filings.form,
    filings.fiscal_year,
    filings.fiscal_period,
    counted.item,
    counted.item is not distinct from '7' as is_mdna,
    counted.position,
    counted.heading,
    counted.has_table,
    false as is_users,
    counted.text
from counted
inner join filings on counted.checksum = filings.checksum
order by chunk_key
