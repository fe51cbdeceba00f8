-- One row per stage of reading the quarters.
with

quarters as (select * from {{ ref('dera_quarters') }}),

read_rows as (
    select row_indexes.range
    from quarters, range(sub_rows + num_rows + pre_rows + tag_rows + rejected_rows) as row_indexes
),

landed_rows as (
    select quarter_id from {{ dera_landed(ref('dera_quarters'), ['sub', 'num', 'pre', 'tag']) }}
)

{{ funnel_rows(ref('dera_drops'), [
    ('read_rows', 'input', 'read_rows', 'landed_rows'),
    ('unique_filings', 'input', ref('dera_filing_copies'), ref('stg_dera__filings')),
]) }}
