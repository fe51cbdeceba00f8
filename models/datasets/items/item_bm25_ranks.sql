-- One row per shipped row: where BM25 ranks its positive among its own negatives.
-- The company and year are left out: every document of the row opens with them.
with

shipped as (
    select * from {{ ref('item_outcomes') }}
    where is_kept
),

query_terms as (
    select
        passage_id as query_id,
        term
    from {{ ref('item_query_terms') }}
    semi join {{ ref('item_rows') }} using (passage_id, position)
),

lengths as (
    select
        passage_id as document_id,
        words as length
    from {{ ref('item_passages') }}
),

frequencies as (
    select
        passage_id as document_id,
        term,
        frequency
    from {{ ref('item_term_holders') }}
),

candidates as (
    select
        positive_id as query_id,
        passage_id as document_id
    from {{ ref('item_negatives') }}
    where is_kept and positive_id in (select passage_id from shipped)
    union all
    select
        passage_id as query_id,
        passage_id as document_id
    from shipped
),

scores as ({{ bm25_scores('query_terms', 'lengths', 'frequencies', 'candidates') }}),

compared as (
    select
        *,
        max(score) filter (document_id = query_id) over (partition by query_id) as positive_score
    from scores
)

select
    query_id as passage_id,
    -- A tie counts against BM25.
    count_if(score >= positive_score) as bm25_rank,
    count(*) as documents
from compared
group by query_id
