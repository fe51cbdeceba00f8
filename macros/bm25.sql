{#
    (query_id, document_id, score): Okapi BM25 for each row of `candidates` (query_id, document_id).
    `queries` has (query_id, query) and `documents` has (document_id, document); each argument is
    a relation or the name of a CTE. A query's own candidates are its whole collection, so its
    scores do not depend on what else was built. Stop words in a query are ignored.
#}
{% macro bm25(queries, documents, candidates) %}
    with

    bm25_query_terms as (
        select query_id, term
        from (
            select query_id, unnest(list_distinct({{ tokens('query') }})) as term from {{ queries }}
        )
        where term not in (select word from {{ ref('stop_words') }})
    ),

    bm25_documents as (
        select document_id, {{ tokens('document') }} as terms
        from {{ documents }}
        where document_id in (select document_id from {{ candidates }})
    ),

    bm25_frequencies as (
        select document_id, term, count(*) as frequency
        from (select document_id, unnest(terms) as term from bm25_documents)
        where term in (select term from bm25_query_terms)
        group by all
    ),

    bm25_lengths as (select document_id, len(terms) as length from bm25_documents)

    select * from ({{ bm25_scores('bm25_query_terms', 'bm25_lengths', 'bm25_frequencies', candidates) }})
{% endmacro %}


{#
    The same, for texts whose terms are already counted: `query_terms` has (query_id, term),
    `lengths` has (document_id, length) and `frequencies` has (document_id, term, frequency).
#}
{% macro bm25_scores(query_terms, lengths, frequencies, candidates, k1=1.2, b=0.75) %}
    with

    bm25_pairs as (
        select
            query_id,
            document_id,
            count(*) over own_candidates as collection_size,
            length / avg(length) over own_candidates as relative_length
        from {{ candidates }}
        inner join {{ lengths }} using (document_id)
        window own_candidates as (partition by query_id)
    ),

    bm25_matches as (
        select
            query_id,
            document_id,
            ln((collection_size + 1) / (count(*) over (partition by query_id, term) + 0.5))
            * frequency * ({{ k1 }} + 1)
            / (frequency + {{ k1 }} * (1 - {{ b }} + {{ b }} * relative_length)) as weight
        from bm25_pairs
        inner join {{ query_terms }} using (query_id)
        inner join {{ frequencies }} using (document_id, term)
    )

    select
        query_id,
        document_id,
        -- A sum of doubles changes with the thread count; one of decimals does not.
        cast(coalesce(sum(cast(weight as decimal(18, 9))), 0) as double) as score
    from {{ candidates }}
    left join bm25_matches using (query_id, document_id)
    group by query_id, document_id
{% endmacro %}
