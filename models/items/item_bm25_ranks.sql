-- One row per shipped row: where BM25 ranks its positive among its own negatives.
with

shipped as (
    select * from {{ ref('item_outcomes') }}
    where is_kept
),

queries as (
    select
        passage_id as query_id,
        query
    from shipped
),

documents as (
    select
        passage_id as document_id,
        body as document
    from {{ ref('item_passages') }}
),

candidates as (
    select
        positive_id as query_id,
        passage_id as document_id
    from {{ ref('item_negatives') }}
    where is_kept and positive_id in (select query_id from queries)
    union all
    select
        query_id,
        query_id as document_id
    from queries
),

scores as ({{ bm25('queries', 'documents', 'candidates') }}),

compared as (
    select
        *,
        max(score) filter (document_id = query_id) over (partition by query_id) as positive_score
    from scores
)

select
    query_id as passage_id,
    -- A tie is no win for BM25.
    count_if(score >= positive_score) as bm25_rank,
    count(*) as documents
from compared
group by query_id
