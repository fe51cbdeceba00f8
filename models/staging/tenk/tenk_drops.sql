-- One row per 10-K that could not be downloaded or that gives no sections, with the reason.
with

downloads as (select * from {{ ref('tenk_downloads') }}),

files as (select * from {{ ref('tenk_files') }}),

explained as (
    select
        *,
        case
            when is_other_form then 'The form is ' || form || '.'
            when has_no_items then 'No Item heading with text under it was found.'
            when is_duplicate then 'The same filing as ' || first_copy || '.'
            else failure_detail
        end as detail
    from files
)

{{ drop_rows(
    'downloads', 'download', 'input', {'download_failed': 'error is not null'},
    row_id='adsh', subject="concat_ws(' ', adsh, company)", detail='error'
) }}
union all
{{ drop_rows('explained', 'parse', 'input', {
    'unreadable_file': "failure = 'unreadable_file'",
    'over_limit': "failure = 'over_limit'",
    'parser_error': "failure = 'parser_error'",
    'not_a_10k': 'is_other_form',
    'no_items': 'has_no_items',
    'duplicate_filing': 'is_duplicate',
}, subject='source_file', detail='detail') }}
