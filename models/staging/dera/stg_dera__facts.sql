-- One row per row of num.txt: a value of one tag, for one date, duration, unit and slice.
{{ config(materialized='view') }}

with

repeats as (select * from {{ ref('dera_repeated_filings') }}),

-- DuckDB would otherwise copy every fact, since this CTE is read twice.
landed as not materialized (select * from {{ dera_landed(ref('dera_quarters'), ['num']) }}),

facts as (
    {{ without_repeated_filings('landed', 'repeats') }}
)

select
    adsh,
    tag,
    version,
    ddate,
    qtrs,
    uom,
    segments,
    coreg,
    value,
    has_segments_column
from facts
