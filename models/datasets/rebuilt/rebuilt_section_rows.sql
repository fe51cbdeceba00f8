-- One row per `section` row drawn for the mix, less the negatives of companies that the mix omits.
{{ config(materialized='view') }}

with

companies as ({{ mix_companies() }}),

facts as (select * from {{ ref('xbrl_question_facts') }}),

pages as (
    select page_id from {{ ref('xbrl_pages') }}
    semi join companies using (company_id)
),

shipped as (
    select * from {{ ref('xbrl_rows') }}
    where is_kept and config = 'section'
),

-- A company's rows come in runs. Side by side in a batch, each is a hard negative of the others.
runs as (
    select
        facts.*,
        companies.company_id,
        if(facts.meta_query_style = 'card', 'card', 'reworded') as kind,
        (row_number() over (partition by companies.cik, kind order by facts.row_id) - 1)
        // {{ var('mix_company_rows') }} as run
    from facts
    semi join shipped using (question_id)
    inner join companies on facts.meta_cik = companies.cik
),

drawn as (
    select
        *,
        {{ draw(['meta_cik', 'kind', 'run']) }} as chance,
        {{ lot(['row_id']) }} as lot
    from runs
    qualify row_number() over (partition by kind order by chance, row_id) <= {{ var('mix_rows') }}
),

-- Shuffled, so that a trainer that takes only the first negative still meets every axis.
documents as (
    select
        question_id,
        list_sort(list((
            if(shown.rank = 0, -1, {{ redraw('drawn.lot', 'shown.rank') }}),
            shown.document_key,
            shown.axis
        ))) as ordered
    from {{ ref('xbrl_row_documents') }} as shown
    inner join drawn using (question_id)
    semi join pages using (page_id)
    where shown.config = 'section'
    group by all
)

select
    drawn.row_id,
    drawn.kind,
    drawn.query,
    drawn.chance,
    drawn.company_id,
    drawn.meta_cik as cik,
    year(drawn.meta_ddate) as year,
    documents.ordered[1][2] as positive,
    list_transform(documents.ordered[2:], lambda document: document[2]) as negatives,
    list_transform(documents.ordered[2:], lambda document: document[3]) as negative_axes,
    [abs(questions.value)] as amounts
from drawn
inner join documents using (question_id)
inner join {{ ref('xbrl_questions') }} as questions using (question_id)
