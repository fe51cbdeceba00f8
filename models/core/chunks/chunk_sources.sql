-- One row per stretch of a parsed chunk that a chunk holds. A user's chunk can hold several, and a
-- filing that the user's file does not cover keeps its parsed chunks whole.
with

filings as (select * from {{ ref('filings') }}),

parsed as (select * from {{ ref('parsed_chunks') }}),

fits as (select * from {{ ref('user_chunk_fits') }}),

stretches as (
    select
        chunk_key,
        filing_key,
        unnest(stretches) as stretch
    from fits
    where is_kept
)

select
    {{ chunk_key('filings.filing_key', 'parsed.position') }} as chunk_key,
    filings.filing_key,
    filings.checksum,
    parsed.position,
    0 as start,
    cast(length(parsed.text) as integer) as stop,
    false as is_users
from parsed
inner join filings on parsed.checksum = filings.checksum
where filings.filing_key not in (select stretches.filing_key from stretches)
union all
select
    stretches.chunk_key,
    filings.filing_key,
    filings.checksum,
    stretches.stretch.position,
    stretches.stretch.start,
    stretches.stretch.stop,
    true as is_users
from stretches
inner join filings on stretches.filing_key = filings.filing_key
