-- One row per clue and unit or header row that holds it, with measures of how well they fit.
with

clues as (select * from {{ ref('qa_tatqa_clues') }}),

questions as (select * from {{ ref('stg_tatqa__questions') }}),

kept as (
    select * from {{ ref('qa_questions') }}
    where source = 'tatqa' and reason is null
),

units as (
    select * from {{ ref('qa_units') }}
    where source = 'tatqa'
),

table_rows as (select * from {{ ref('stg_tatqa__table_rows') }}),

stop_words as (select list(word) as words from {{ ref('stop_words') }}),

asked as (
    select
        questions.row_id,
        questions.page_id,
        questions.answer_from,
        questions.related_units,
        list_filter(
            {{ tokens('questions.query') }}, lambda word: not list_contains(stop_words.words, word)
        ) as words
    from questions
    semi join kept on questions.origin = kept.origin
    cross join stop_words
),

places as (
    select
        page_id,
        unit_id,
        unit,
        kind,
        figures,
        {{ qa_phrase('content') }} as phrase,
        {{ tokens('text') }} as words,
        list_transform(string_split(content, ' | '), lambda cell: {{ qa_phrase('cell') }}) as cells
    from units
    union all by name
    select
        page_id,
        'header' as kind,
        {{ qa_phrase("concat(label, ' ', array_to_string(cells, ' '))") }} as phrase,
        list_transform([label] || cells, lambda cell: {{ qa_phrase('cell') }}) as cells
    from table_rows
    where role != 'data'
)

select
    clues.row_id,
    clues.clue,
    places.unit_id,
    places.kind,
    coalesce({{ qa_is_telling('clues.figure') }}, true) as is_telling,
    -- TAT-QA's `rel_paragraphs` often lists more than the evidence, but seldom misses it.
    if(
        places.kind = 'text',
        asked.answer_from != 'table' and list_contains(asked.related_units, places.unit),
        asked.answer_from != 'text'
    ) as is_in_scope,
    coalesce(list_contains(places.cells, clues.phrase), false) as is_whole_cell,
    coalesce(contains(places.phrase, clues.phrase), false) as is_verbatim,
    coalesce(len(list_intersect(asked.words, places.words)), 0) as shared_words
from clues
inner join asked on clues.row_id = asked.row_id
inner join places on asked.page_id = places.page_id
where list_contains(places.figures, clues.figure) or contains(places.phrase, clues.phrase)
