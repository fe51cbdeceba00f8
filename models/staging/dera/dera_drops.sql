-- One row per row of a quarter that cannot be read, and per spare copy of a filing.
with

quarters as (select * from {{ ref('dera_quarters') }}),

repeats as (select * from {{ ref('dera_repeated_filings') }}),

rejects as (
    select * from {{ dera_landed(ref('dera_quarters'), ['sub', 'num', 'pre', 'tag'], 'rejects') }}
),

located as (
    select
        rejects.*,
        quarters.source_file
    from rejects
    inner join quarters on rejects.quarter_id = quarters.quarter_id
)

{{ drop_rows(
    'located', 'read_rows', 'input',
    {'unreadable_value': 'has_unreadable_value', 'malformed_row': 'not has_unreadable_value'},
    subject="format('line {} of {} in {}', line, file_name, parse_filename(source_file))",
    detail="message || chr(10) || text"
) }}
union all
{{ drop_rows(
    'repeats', 'unique_filings', 'input',
    {'repeated_filing': 'true'},
    subject="format('{}, copy {}', adsh, copy_number)",
    detail='parse_filename(source_file)'
) }}
