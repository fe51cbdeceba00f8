-- One row per `Axis=Member` pair of each spelling of a slice, in words.
with

facts as (select * from {{ ref('stg_dera__facts') }}),

spellings as (
    select distinct
        coalesce(segments, '') as segments,
        coalesce(coreg, '') as coreg
    from facts
    where segments is not null or coreg is not null
),

-- The old layout has only `coreg`; today's repeats it as the LegalEntity axis.
pairs as (
    select
        *,
        if(
            coreg = '' or contains(segments, 'LegalEntity='),
            segments, 'LegalEntity=' || coreg || ';' || segments
        ) as all_pairs,
        -- Free text can hold semicolons. One ends a pair only before the next axis.
        unnest(regexp_extract_all(
            regexp_replace(all_pairs, ';\s*(\w+=|$)', chr(31) || '\1', 'g'), '[^\x1f]+'
        )) as pair
    from spellings
),

worded as ({{ spoken_members('pairs') }})

select * exclude (all_pairs)
from pairs
inner join worded using (pair)
