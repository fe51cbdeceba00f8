-- One row per FinQA record, with its ids, and the company and year from the name of its page.
with

records as (select * from {{ ref('finqa_records') }}),

named as (
    select
        *,
        -- A line break that was typed in a question is stored as backslashes and an n.
        {{ qa_tidy("regexp_replace(question, '[\\\\]+n', ' ', 'g')") }} as query,
        -- The record "ETR/2009/page_107.pdf-2" is a question about "ETR/2009/page_107.pdf".
        coalesce(nullif(filename, ''), regexp_replace(record_id, '-\d+$', '')) as page
    from records
),

paged as (
    select
        *,
        -- Two files may hold different editions of a page, and an index means nothing across them.
        {{ content_id(['page', 'to_json([sentences] || table_rows)']) }} as page_id,
        regexp_extract(page, '([^/]+)/(\d{4})/[^/]*$', ['company', 'year']) as filing
    from named
)

select
    if(problem is null, {{ content_id(['page_id', 'record_id', 'query']) }}, null) as row_id,
    concat(source_file, ' record ', record_number) as origin,
    split,
    problem,
    record_id,
    query,
    page_id,
    page,
    upper(nullif(filing.company, '')) as company,
    try_cast(filing.year as integer) as year,
    gold_names,
    -- "#0" is an earlier step's result, and "const_100" is not from the page.
    {{ qa_figures("regexp_replace(program, '#\d+|const_\w+', '', 'g')") }} as operands,
    answer,
    scores,
    sentences,
    table_rows
from paged
