-- One row per chunk and distinct stem in it, stop words aside.
with

chunks as (
    select * from {{ ref('chunks') }}
    where filing_key in (select filing_key from {{ ref('filing_filers') }} where is_usable)
),

terms as (
    select
        filing_key,
        chunk_key,
        unnest({{ stems('text') }}) as term
    from chunks
)

select * from terms
where term not in (select unnest({{ stems('word') }}) from {{ ref('stop_words') }})
