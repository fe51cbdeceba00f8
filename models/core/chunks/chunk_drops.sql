-- One row per tagged number that could not be read or placed, and per chunk of the user's that fits
-- no filing.
{{ config(materialized='view') }}

with

filings as (select * from {{ ref('filings') }}),

faults as (
    select
        parsed.* rename (reason as fault),
        filings.source_file
    from {{ ref('parsed_faults') }} as parsed
    inner join filings on parsed.checksum = filings.checksum
),

unplaced as (
    select
        facts.concept,
        facts.shown,
        filings.source_file
    from {{ ref('unplaced_facts') }} as facts
    inner join filings on facts.filing_key = filings.filing_key
),

fits as (
    select
        *,
        case
            when is_unknown then 'No filing of this build is named ' || filing || '.'
            when is_other_filing then 'These chunks lack the figures of ' || source_file || '.'
            else 'Little of its text is in ' || source_file || '.'
        end as detail
    from {{ ref('user_chunk_fits') }}
)

{{ drop_rows('faults', 'facts', 'fact', {
    'damaged_tag': "fault = 'damaged_tag'",
    'missing_context': "fault = 'missing_context'",
    'unknown_format': "fault = 'unknown_format'",
}, subject="concat_ws(' ', source_file, concept)", detail='detail') }}
union all
{{ drop_rows(
    'unplaced', 'facts', 'fact', {'unplaced_fact': 'true'},
    subject="concat_ws(' ', source_file, concept)",
    detail="'No chunk was found to print ' || shown || '.'"
) }}
union all
{{ drop_rows('fits', 'user_chunks', 'chunk', {
    'unknown_filing': 'is_unknown',
    'no_fit': 'is_misfit or is_other_filing',
}, subject='id', detail='detail') }}
