-- One row per question and chunk of its own filing that looks like the answer and is not withheld.
-- A chunk scores for each rare word that it shares with the query or with the positive's label.
with

queries as (
    select
        questions.*,
        -- A subject has no name apart from its query.
        coalesce(queries.name, replace(queries.query, queries.company, '')) as asked_words
    from {{ ref('filing_queries') }} as queries
    inner join {{ ref('filing_questions') }} as questions using (question_key)
    where queries.is_kept
),

terms as (select * from {{ ref('filing_terms') }}),

sizes as (
    select
        filing_key,
        min(chunk_key) as first_key,
        count(*) as chunks
    from {{ ref('chunks') }}
    group by filing_key
),

query_terms as (
    select
        question_key,
        filing_key,
        unnest({{ stems("concat_ws(' ', asked_words, slice, printed_words[:80], cues[1])") }}) as term
    from queries
),

-- "Fiscal" or "explain" says nothing of what a query is about.
wording_terms as (
    select unnest({{ stems('wording') }}) as term from {{ ref('filing_wordings') }}
    where shape = 'note'
    union
    select unnest({{ stems('period') }}) as term from {{ ref('xbrl_period_wordings') }}
),

weights as (
    select
        filing_key,
        term,
        cast(100 * ln(any_value(sizes.chunks) / count(*)) as integer) as weight
    from terms
    semi join query_terms using (filing_key, term)
    anti join wording_terms using (term)
    inner join sizes using (filing_key)
    group by filing_key, term
    having count(*) <= greatest(10, 0.25 * any_value(sizes.chunks))
),

matches as (
    select
        query_terms.question_key,
        terms.chunk_key,
        weights.weight
    from query_terms
    inner join weights using (filing_key, term)
    inner join terms using (filing_key, term)
    union all
    -- A few chunks at random fill the row where too few share a word.
    select
        queries.question_key,
        sizes.first_key + cast(floor({{ redraw('queries.lot', '20 + turns.turn') }} * sizes.chunks) as integer),
        0
    from queries
    inner join sizes using (filing_key)
    cross join range(12) as turns (turn)
    union all
    select
        question_key,
        unnest(cleared) as chunk_key,
        0 as weight
    from queries
),

scores as (
    select
        question_key,
        chunk_key,
        sum(weight) as score
    from matches
    group by question_key, chunk_key
),

best as (
    select
        question_key,
        unnest(max_by({ chunk_key: chunk_key, score: score }, score * 1000000 - chunk_key % 1000000, 12), recursive := true)
    from scores
    anti join {{ ref('filing_withheld') }} using (question_key, chunk_key)
    inner join queries using (question_key)
    where queries.cleared is null or list_contains(queries.cleared, chunk_key)
    group by question_key
)

select * from best
