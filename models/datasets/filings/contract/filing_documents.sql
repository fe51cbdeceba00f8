-- One row per chunk and layout that ships. A held-out company's chunks all ship as they are, since
-- they are the corpus of its benchmark.
with

members as (select * from {{ ref('filing_members') }}),

filers as (select * from {{ ref('filing_filers') }}),

chunks as (select * from {{ ref('filing_chunk_traits') }}),

layouts as (select * from {{ ref('filing_layouts') }}),

documents as (
    select
        document_key,
        chunk_key,
        header,
        has_spaces,
        shared_hash
    from members
    union
    select
        {{ layout_key('chunks.chunk_id', "''", 'false') }} as document_key,
        chunks.chunk_key,
        '' as header,
        false as has_spaces,
        null as shared_hash
    from chunks
    inner join filers using (filing_key)
    where filers.is_kept and filers.split != 'train'
),

dated as (
    select
        *,
        case
            when fiscal_years = 'unnamed' then strftime(period_end, '%B %Y')
            when quarter < 4 then 'Q' || quarter || ' FY' || fiscal_year
            else 'FY' || fiscal_year
        end as period
    from filers
),

headers as (
    select
        dated.filing_key,
        layouts.header,
        -- A company that has no ticker would leave an empty pair of brackets or bars.
        if(
            dated.ticker is null,
            replace(replace(layouts.header, ' ({ticker})', ''), '| {ticker} |', '|'),
            layouts.header
        ) as template,
        {{ filled('template', {
            'company': 'company',
            'legal_name': 'legal_name',
            'ticker': 'ticker',
            'form': 'form',
            'date': "strftime(period_end, '%B %-d, %Y')",
            'period': 'period',
        }) }} as line
    from dated
    cross join layouts
)

select
    documents.*,
    headers.line as header_line,
    filers.cik,
    chunks.chunk_id,
    documents.header = '' and not documents.has_spaces and filers.split != 'train' as in_corpus,
    -- One chunk stands for all of those that share a key.
    row_number() over (partition by documents.document_key order by chunks.chunk_id) = 1 as is_first
from documents
inner join chunks using (chunk_key)
inner join filers using (filing_key)
left join headers using (filing_key, header)
