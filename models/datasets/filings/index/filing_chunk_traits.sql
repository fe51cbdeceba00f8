-- One row per chunk of a usable filing, with what decides where it can stand in a row.
with

chunks as (select * from {{ ref('chunks') }}),

filers as (
    select
        *,
        -- A company seldom calls itself by more than the first two words of its name.
        lower(array_to_string(string_split(company, ' ')[:2], ' ')) as first_words
    from {{ ref('filing_filers') }}
    where is_usable
)

select
    chunks.chunk_key,
    chunks.chunk_id,
    filing_key,
    chunks.position,
    filers.split,
    chunks.has_table,
    chunks.is_users,
    md5_number_lower(chunks.text) as text_hash,
    [
        hash(sentence) for sentence in string_split(replace(chunks.text, chr(10), '. '), '. ')
        if strlen(sentence) > 80
    ] as sentence_hashes,
    len(chunks.text) < 100 as is_scrap,
    -- These say whether a reader could tell the chunk's filing with no header above it.
    contains(lower(chunks.text), filers.first_words) as shows_company,
    contains(chunks.text, cast(year(filers.period_end) as varchar))
    and (filers.quarter = 4 or contains(chunks.text, strftime(filers.period_end, '%b')))
        as shows_period
from chunks
inner join filers using (filing_key)
