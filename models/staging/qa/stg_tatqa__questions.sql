-- One row per TAT-QA question, with its ids.
with

records as (select * from {{ ref('tatqa_records') }}),

paged as (
    select
        *,
        {{ qa_tidy('question') }} as query,
        {{ content_id(['table_id', 'to_json(paragraphs)', 'to_json(table_rows)']) }} as page_id
    from records
)

select
    if(problem is null, {{ content_id(['page_id', 'record_id', 'query']) }}, null) as row_id,
    concat(source_file, ' record ', record_number, ' question ', question_number) as origin,
    split,
    problem,
    record_id,
    query,
    page_id,
    table_id as page,
    answers,
    answer_type,
    answer_from,
    derivation,
    list_transform(related_paragraphs, lambda number: 'text_' || number) as related_units,
    list_distinct(list_transform(mappings, lambda mapping: if(
        mapping.place = 'table',
        'table_' || mapping.start,
        replace(mapping.place, 'paragraph', 'text')
    ))) as mapped_units,
    paragraphs,
    table_rows
from paged
