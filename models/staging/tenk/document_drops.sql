-- One row per file of `tenk` or `tenq` that could not be downloaded or is not kept, and why.
with

downloads as (select * from {{ ref('tenk_downloads') }}),

files as (select * from {{ ref('tenk_files') }}),

explained as (
    select
        *,
        case
            when is_later_part then 'It continues ' || first_part || '.'
            when is_other_form then 'The form is ' || form || '.'
            when has_no_items then 'No Item heading with text under it was found.'
            when is_duplicate then 'The same filing as ' || first_copy || '.'
            else failure_detail
        end as detail
    from files
)

{% for input, suffix, form in [('tenk', '', '10k'), ('tenq', '_10q', '10q')] %}
    {%- set of_input = " where input = '" ~ input ~ "')" %}
    {{ drop_rows(
        '(from downloads' ~ of_input, 'download' ~ suffix, 'input',
        {'download_failed': 'error is not null'},
        row_id='adsh', subject="concat_ws(' ', adsh, company)", detail='error'
    ) }}
    union all
    {{ drop_rows('(from explained' ~ of_input, 'parse' ~ suffix, 'input', {
        'skipped_file': "failure = 'skipped_file'",
        'unreadable_file': "failure = 'unreadable_file'",
        'cut_short': "failure = 'cut_short'",
        'over_limit': "failure = 'over_limit'",
        'parser_error': "failure = 'parser_error'",
        'later_part': 'is_later_part',
        'not_a_' ~ form: 'is_other_form',
        'no_items': 'has_no_items',
        'duplicate_filing': 'is_duplicate',
    }, subject='source_file', detail='detail') }}
    {{ 'union all' if not loop.last }}
{% endfor %}
