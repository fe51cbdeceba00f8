-- One row per question about a table, with the keys of its documents and what would answer it.
with

tables as (select * from {{ ref('mix_tables') }}),

documents as (select * from {{ ref('mix_table_documents') }}),

subjects as (
    select * from {{ ref('mix_line_subjects') }}
    union all by name
    select * from {{ ref('mix_statement_subjects') }}
),

wordings as (
    select
        kind,
        list_sort(list({ wording: wording, needs: regexp_extract_all(coalesce(needs, ''), '\w+') }))
            as choices
    from {{ ref('mix_wordings') }}
    group by all
),

identified as (
    select
        *,
        {{ content_id(['kind', 'cik', 'stmt', 'ddate', 'qtrs', 'phrase']) }} as row_id,
        {{ lot(['row_id']) }} as row_lot,
        list_filter(choices, lambda choice: list_has_all(traits, choice.needs)) as fitting
    from subjects
    inner join tables using (page_id)
    inner join wordings using (kind)
),

questions as (
    select
        identified.*,
        {{ filled(pick('fitting', 'row_lot', 1) ~ "['wording']", {
            'company': 'short_name',
            "company's": possessive('short_name'),
            'line': 'phrase',
            'other': 'other',
            'was': was_or_were('phrase'),
            'statement': 'spoken_name',
            'now': 'now',
            'before': 'before',
        }) }} as query
    from identified
    where len(fitting) > 0 and {{ is_asked('cik') }}
),

-- Neighbours in order of SIC code and name, among the tables of one kind and year.
peers as (
    select
        page_id,
        unnest(list(page_id) over (
            partition by stmt, qtrs, year(ddate)
            order by industry_place, page_id rows between 2 preceding and 2 following
        )) as other_id
    from tables
),

neighbours as (
    select
        own.page_id,
        other.page_id as other_id,
        if(own.page_id = other.page_id, 'concept', 'statement') as axis
    from tables as own
    inner join tables as other using (company_id, ddate)
    union all
    select
        peers.page_id,
        peers.other_id,
        'entity' as axis
    from peers
    inner join tables as own on peers.page_id = own.page_id
    inner join tables as other on peers.other_id = other.page_id
    where own.name_key != other.name_key
),

sound as (
    select
        questions.row_id,
        documents.document_key,
        neighbours.axis,
        {{ redraw('questions.row_lot', '-documents.document_key % 1000003') }} as chance,
        row_number() over (
            partition by questions.row_id, neighbours.axis order by chance, documents.document_key
        ) as turn
    from questions
    inner join neighbours on questions.page_id = neighbours.page_id
    inner join documents
        on neighbours.other_id = documents.page_id and (questions.part = 0) = (documents.part = 0)
    where
        not list_has_any(documents.amounts, questions.amounts)
        and if(
            neighbours.axis = 'entity',
            questions.kind = 'statement',
            not list_has_any(documents.meanings, questions.meanings)
        )
        and (questions.kind = 'statement' or not (
            contains(lower(documents.text), lower(questions.phrase))
            or contains(lower(documents.text), questions.label)
        ))
),

-- The axes take turns, but other parts of the same table are the hardest, and come first.
negatives as (
    select
        row_id,
        list_sort(list((if(axis = 'concept', 0, turn), chance, document_key, axis))) as chosen
    from sound
    group by all
)

select
    row_id,
    questions.kind,
    questions.query,
    {{ redraw('questions.row_lot', 2) }} as chance,
    questions.company_id,
    questions.cik,
    year(questions.ddate) as year,
    documents.document_key as positive,
    list_transform(coalesce(negatives.chosen, []), lambda negative: negative[3]) as negatives,
    list_transform(coalesce(negatives.chosen, []), lambda negative: negative[4]) as negative_axes,
    questions.meanings,
    questions.label,
    questions.amounts
from questions
inner join documents using (page_id, part)
left join negatives using (row_id)
