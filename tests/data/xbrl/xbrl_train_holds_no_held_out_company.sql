-- Not as a positive, and not as a negative.
select
    documents.config,
    documents.question_id,
    filings.cik
from {{ ref('xbrl_row_documents') }} as documents
inner join {{ ref('xbrl_pages') }} as pages using (page_id)
inner join {{ ref('xbrl_filings') }} as filings using (filing_id)
where
    documents.split = 'train'
    and (
        pages.is_benchmark_year
        or filings.cik in (
            select cik from {{ ref('xbrl_companies') }}
            where split != 'train'
        )
    )
