-- One row per chunk and distinct stem in it, stop words aside.
with

chunks as (select * from {{ ref('chunks') }}),

filers as (
    select * from {{ ref('filing_filers') }}
    where is_usable
),

stop_terms as (
    select unnest({{ stems('word') }}) as term from {{ ref('stop_words') }}
),

terms as (
    select
        filing_key,
        chunk_key,
        unnest({{ stems('text') }}) as term
    from chunks
    semi join filers using (filing_key)
)

select * from terms
anti join stop_terms using (term)
