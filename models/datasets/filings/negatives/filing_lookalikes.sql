-- One row per question and chunk of its own filing that looks like the answer and is not withheld.
-- A chunk scores for each rare word that it shares with the query or with the positive's label.
-- A miner judges by meaning, and so is given more of them to choose from.
{%- set pool = 36 if var('miner') else 18 %}
with

questions as (select * from {{ ref('filing_questions') }}),

queries as (select * from {{ ref('filing_queries') }}),

terms as not materialized (select * from {{ ref('filing_terms') }}),

filers as (select * from {{ ref('filing_filers') }}),

withheld as (select * from {{ ref('filing_withheld') }}),

sizes as (
    select
        filing_key,
        min(chunk_key) as first_key,
        count(*) as chunks
    from {{ ref('filing_chunk_traits') }}
    group by filing_key
),

-- "Fiscal" or "explain" says nothing of what a query is about.
wording_terms as (
    select unnest({{ stems('wording') }}) as term from {{ ref('filing_wordings') }}
    where shape = 'note'
    union
    select unnest({{ stems('period') }}) as term from {{ ref('xbrl_period_wordings') }}
),

asked as (
    select
        questions.question_key,
        questions.filing_key,
        questions.lot,
        questions.cleared,
        queries.header = ''
        and {{ redraw('questions.lot', 19) }} < {{ var('filings_namesake_share') }}
            as wants_namesakes,
        concat_ws(
            ' ',
            -- A subject has no name apart from its query.
            coalesce(queries.name, replace(queries.query, queries.company, '')),
            questions.slice,
            questions.printed_words[:80],
            questions.cues[1]
        ) as words
    from queries
    inner join questions using (question_key)
    where queries.is_kept
),

query_terms as (
    select
        question_key,
        filing_key,
        cleared,
        unnest({{ stems('words') }}) as term
    from asked
),

wanted as (
    select distinct
        filing_key,
        term
    from query_terms
    anti join wording_terms using (term)
),

rare_terms as (
    select
        filing_key,
        term,
        list(terms.chunk_key) as chunk_keys,
        cast(100 * ln(sizes.chunks / count(*)) as integer) as weight
    from terms
    semi join wanted using (filing_key, term)
    inner join sizes using (filing_key)
    group by filing_key, term, sizes.chunks
    having count(*) <= greatest(10, 0.25 * sizes.chunks)
),

-- An untrained model prefers any chunk that names the company, such as the cover or an exhibit.
-- Under a header, every chunk does.
namesakes as (
    select
        filers.filing_key,
        list(terms.chunk_key) as chunk_keys
    from filers
    inner join terms
        on
            filers.filing_key = terms.filing_key
            and {{ stems("split_part(filers.company, ' ', 1)") }}[1] = terms.term
    group by filers.filing_key
),

points as (
    select
        query_terms.question_key,
        unnest(rare_terms.chunk_keys) as chunk_key,
        rare_terms.weight,
        query_terms.cleared
    from query_terms
    inner join rare_terms using (filing_key, term)
    union all
    -- The name counts for as much as two rare words.
    select
        asked.question_key,
        unnest(namesakes.chunk_keys) as chunk_key,
        900 as weight,
        asked.cleared
    from asked
    inner join namesakes using (filing_key)
    where asked.wants_namesakes
    union all
    -- A few chunks at random fill the row where too few share a word.
    select
        asked.question_key,
        sizes.first_key
        + cast(floor({{ redraw('asked.lot', 'turns.turn') }} * sizes.chunks) as integer)
            as chunk_key,
        0 as weight,
        asked.cleared
    from asked
    inner join sizes using (filing_key)
    cross join range(20, 32) as turns (turn)
    union all
    select
        question_key,
        unnest(cleared) as chunk_key,
        0 as weight,
        null as cleared
    from asked
    union all
    -- A weight that no others make up for takes less memory than an anti join does.
    select
        question_key,
        chunk_key,
        -1000000 as weight,
        null as cleared
    from withheld
),

scores as (
    select
        question_key,
        chunk_key,
        cast(sum(weight) as bigint) as score
    from points
    where cleared is null or list_contains(cleared, chunk_key)
    group by question_key, chunk_key
    having score >= 0
),

-- Of two chunks with one score, the earlier comes first. A filing has under a million chunks.
best as (
    select
        question_key,
        max_by(struct_pack(chunk_key, score), score * 1000000 - chunk_key, {{ pool }}) as chunks
    from scores
    group by question_key
)

select
    question_key,
    unnest(chunks).chunk_key as chunk_key,
    unnest(chunks).score as score
from best
