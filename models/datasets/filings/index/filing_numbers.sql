-- One row per distinct number that a chunk prints, tagged or not, with a key that ignores its scale.
with

filers as (
    select * from {{ ref('filing_filers') }}
    where is_usable
),

found as (
    select
        filers.company_key,
        chunks.chunk_key,
        unnest(list_distinct(regexp_extract_all(
            -- The 30 of "September 30" is no figure.
            regexp_replace(chunks.text, '(ary|March|April|May|June|July|ust|ber) \d\d?\b', '', 'g'),
            '(?:\$ ?)?(?:\d{1,3}(?:,\d{3})+|\d*\.?\d+)(?:\.\d+)?(?: ?(?:%|percent|thousand|[mb]illion))?'
        ))) as printed
    from {{ ref('chunks') }} as chunks
    inner join filers using (filing_key)
),

parsed as (
    select
        printed,
        regexp_replace(printed, '[^\d.]', '', 'g') as bare,
        try_cast(bare as double) as number
    from (select distinct printed from found)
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
