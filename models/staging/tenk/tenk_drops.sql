-- One row per file that gives no sections, with the reason.
with

files as (
    select
        *,
        case
            when is_other_form then 'The form is ' || form || '.'
            when is_duplicate then 'The same filing as ' || kept_file || '.'
            else failure_detail
        end as detail
    from {{ ref('tenk_files') }}
)

{{ drop_rows('files', 'parse', 'input', {
    'unreadable_file': "failure = 'unreadable_file'",
    'over_limit': "failure = 'over_limit'",
    'not_a_10k': 'is_other_form',
    'no_items': 'has_no_items',
    'duplicate_filing': 'is_duplicate',
}, subject='source_file', detail='detail') }}
