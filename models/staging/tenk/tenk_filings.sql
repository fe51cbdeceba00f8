-- One row per parsed 10-K.
with

files as (select * from {{ ref('tenk_files') }})

select
    filing_id,
    source_file,
    checksum,
    adsh,
    cik,
    company,
    fiscal_year,
    form,
    section_count
from files
where is_kept and input = 'tenk'
