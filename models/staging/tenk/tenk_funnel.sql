-- One row per stage from the choice of 10-Ks to parsed filings.
select * from {{ ref('document_funnel') }}
where stage in ('download', 'parse')
