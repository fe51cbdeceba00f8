-- One row per filing.
{{ config(materialized='view') }}

with

copies as (select * from {{ ref('dera_filing_copies') }})

select
    adsh,
    cik,
    name,
    sic,
    form,
    period,
    fy,
    fp,
    fye,
    filed,
    accepted,
    prevrpt,
    instance
from copies
where copy_number = 1
