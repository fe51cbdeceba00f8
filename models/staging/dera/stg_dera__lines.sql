-- One row per row of pre.txt: a line of a statement, as the filer presents it.
{{ config(materialized='view') }}

with

repeats as (select * from {{ ref('dera_repeated_filings') }}),

landed as not materialized (select * from {{ dera_landed(ref('dera_quarters'), ['pre']) }}),

statement_lines as (
    {{ without_repeated_filings('landed', 'repeats') }}
)

select
    adsh,
    report,
    line,
    stmt,
    inpth,
    tag,
    version,
    plabel,
    negating
from statement_lines
