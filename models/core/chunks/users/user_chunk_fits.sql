-- One row per chunk of the user's, with a flag for each rule that can reject it.
with

filings as (select * from {{ ref('filings') }}),

chunks as (select * from {{ ref('user_chunks') }}),

measured as (
    select
        chunks.* exclude (text, checksum),
        filings.filing_key,
        filings.source_file,
        filings.filing_key is null as is_unknown,
        -- Markdown can make a chunk mostly links, so 200 letters in common are enough.
        not is_unknown
        and chunks.matched_letters < least(greatest(0.3 * chunks.letters, 1), 200) as is_misfit
    from chunks
    left join filings on chunks.checksum = filings.checksum
),

due as (
    select
        filing_key,
        unnest(facts) as fact
    from measured
    where not is_misfit
),

-- Next year's filing has much the same words, but other figures between them.
other_filings as (
    select filing_key
    from due
    group by filing_key
    having
        count(distinct fact.fact_number) >= 20
        and count(distinct fact.fact_number) filter (where fact.start is not null)
        < 0.8 * count(distinct fact.fact_number)
),

flagged as (
    select
        measured.*,
        other_filings.filing_key is not null as is_other_filing,
        not is_unknown and not is_misfit and not is_other_filing as is_kept
    from measured
    left join other_filings on measured.filing_key = other_filings.filing_key
),

numbered as (
    select
        *,
        row_number() over (partition by filing_key, is_kept order by number) - 1 as place,
        cast(if(is_kept, place, null) as integer) as position
    from flagged
)

select
    * exclude (place),
    {{ chunk_key('filing_key', 'position') }} as chunk_key
from numbered
