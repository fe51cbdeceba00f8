-- One row per `Axis=Member` pair of each slice, in words. A slice is the part of a company that a
-- fact is about, such as one segment. A spelling is its `segments` and `coreg` as DERA has them.
with

facts as (select * from {{ ref('stg_dera__facts') }}),

spellings as (
    select distinct
        coalesce(segments, '') as segments,
        coalesce(coreg, '') as coreg
    from facts
    where segments is not null or coreg is not null
),

-- The layout before December 2024 names a subsidiary only in `coreg`. Today's layout repeats it as
-- the LegalEntity axis, so we give both that form.
pairs as (
    select
        *,
        if(
            coreg = '' or contains(segments, 'LegalEntity='),
            segments, 'LegalEntity=' || coreg || ';' || segments
        ) as all_pairs,
        -- A member in free text can hold semicolons, so a semicolon ends a pair only before an
        -- axis.
        unnest(regexp_extract_all(
            regexp_replace(all_pairs, ';\s*(\w+=|$)', chr(31) || '\1', 'g'), '[^\x1f]+'
        )) as pair
    from spellings
),

worded as (
    {{ spoken_members('pairs') }}
)

select * exclude (all_pairs)
from pairs
inner join worded using (pair)
