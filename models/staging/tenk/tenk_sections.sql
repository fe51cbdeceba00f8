-- One row per stretch of one Item under one heading, before any section is rejected.
-- A view, so that the warehouse holds the text once.
{{ config(materialized='view') }}

with

filings as (select * from {{ ref('tenk_filings') }}),

sections as (select * from {{ ref('tenk_landed_sections') }})

select
    filings.filing_id,
    filings.source_file,
    filings.adsh,
    filings.cik,
    filings.company,
    filings.fiscal_year,
    filings.form,
    sections.item,
    sections.position,
    sections.heading,
    sections.level,
    sections.body
from filings
inner join sections on filings.checksum = sections.checksum
