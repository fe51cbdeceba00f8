-- One row per distinct number that a chunk prints, tagged or not, with a key for it at any scale.
with

chunks as (select * from {{ ref('chunks') }}),

filers as (
    select * from {{ ref('filing_filers') }}
    where is_usable
),

found as (
    select
        filers.company_key,
        chunks.chunk_key,
        unnest(list_distinct(regexp_extract_all(
            regexp_replace(chunks.text, {{ pattern('day_of_month', 'filing_patterns') }}, '', 'g'),
            '(?:\$ ?)?(?:\d{1,3}(?:,\d{3})+|\d*\.?\d+)(?:\.\d+)?'
            || '(?: ?(?:%|percent|thousand|[mb]illion))?'
        ))) as printed
    from chunks
    inner join filers using (filing_key)
),

printings as (select distinct printed from found),

-- A year is no figure.
parsed as (
    select
        printed,
        regexp_replace(printed, '[^\d.]', '', 'g') as bare,
        try_cast(bare as double) as number
    from printings
    where number between 1e-9 and 1e15 and not regexp_full_match(printed, '(19|20)\d\d')
),

keyed as (
    select
        printed,
        {{ scale_free('number') }} as number_key,
        len(trim(replace(bare, '.', ''), '0')) as digits,
        regexp_matches(printed, '[a-z%]$') as has_unit
    from parsed
)

select * from found
inner join keyed using (printed)
