-- One row per chunk and layout that ships. A held-out company's chunks all ship as they are, since
-- they are the corpus of its benchmark.
with

filers as (select * from {{ ref('filing_filers') }}),

chunks as (select * from {{ ref('chunks') }}),

documents as (
    select
        document_key,
        chunk_key,
        header,
        has_spaces
    from {{ ref('filing_members') }}
    union
    select
        {{ layout_key('chunk_id', "''", 'false') }} as document_key,
        chunk_key,
        '' as header,
        false as has_spaces
    from chunks
    inner join filers using (filing_key)
    where filers.is_kept and filers.split != 'train'
),

headers as (
    select
        filers.filing_key,
        layouts.header,
        -- A company that has no ticker would leave an empty pair of brackets or bars.
        replace(replace({{ filled('layouts.header', {
            'company': 'filers.company',
            'legal_name': 'filers.legal_name',
            'ticker': 'filers.ticker',
            'form': 'filers.form',
            'date': "strftime(filers.period_end, '%B %-d, %Y')",
            'period': "if(filers.fiscal_years = 'unnamed', strftime(filers.period_end, '%B %Y'),"
                ~ " if(filers.quarter < 4, 'Q' || filers.quarter || ' ', '') || 'FY' || filers.fiscal_year)",
        }) }}, ' ()', ''), '|  |', '|') as line
    from filers
    cross join {{ ref('filing_layouts') }} as layouts
)

select
    documents.*,
    headers.line as header_line,
    filers.cik,
    chunks.chunk_id,
    documents.header = '' and not documents.has_spaces and filers.split != 'train' as in_corpus
from documents
inner join chunks using (chunk_key)
inner join filers using (filing_key)
left join headers using (filing_key, header)
