-- One row per negative of a question, ranked from the hardest.
with

candidates as (
    select * from {{ ref('qa_candidates') }}
    where reason is null
),

questions as (
    select * from {{ ref('qa_questions') }}
    where reason is null
),

units as (select * from {{ ref('qa_units') }}),

records as (select * from {{ ref('stg_finqa__questions') }}),

listed_scores as (
    select
        records.row_id,
        unnest(records.scores) as listed
    from records
    semi join questions on records.origin = questions.origin and records.row_id = questions.row_id
),

scored as (
    select
        candidates.row_id,
        candidates.unit_id,
        max(listed_scores.listed.score) as retriever_score
    from candidates
    inner join units on candidates.unit_id = units.unit_id
    left join listed_scores
        on candidates.row_id = listed_scores.row_id and units.unit = listed_scores.listed.ind
    group by candidates.row_id, candidates.unit_id
),

-- TAT-QA and FinQA's 2021 release come with no retriever's scores.
unscored as (
    select
        row_id as query_id,
        unit_id as document_id
    from scored
    where retriever_score is null
),

queries as (
    select
        row_id as query_id,
        query
    from questions
    where row_id in (select query_id from unscored)
),

documents as (
    select
        unit_id as document_id,
        text as document
    from units
),

keyword_scores as ({{ bm25('queries', 'documents', 'unscored') }})

select
    scored.row_id,
    scored.unit_id,
    scored.retriever_score,
    keyword_scores.score as bm25_score,
    row_number() over (
        partition by scored.row_id
        order by
            scored.retriever_score desc nulls last, keyword_scores.score desc, scored.unit_id asc
    ) as rank
from scored
left join keyword_scores
    on scored.row_id = keyword_scores.query_id and scored.unit_id = keyword_scores.document_id
