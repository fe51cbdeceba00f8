-- One row per tagged number that could not be read, with the reason.
{{ config(materialized='view') }}

with

filings as (select * from {{ ref('filings') }}),

faults as (select * from {{ ref('parsed_faults') }}),

flagged as (
    select
        faults.*,
        faults.reason as fault,
        filings.source_file
    from faults
    inner join filings on faults.checksum = filings.checksum
)

{{ drop_rows('flagged', 'facts', 'fact', {
    'damaged_tag': "fault = 'damaged_tag'",
    'missing_context': "fault = 'missing_context'",
    'unknown_format': "fault = 'unknown_format'",
}, subject="concat_ws(' ', source_file, concept)", detail='detail') }}
