-- One row per `Axis=Member` pair of each spelling of a slice, in words.
with

facts as (select * from {{ ref('stg_dera__facts') }}),

countries as (select * from {{ ref('xbrl_countries') }}),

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

distinct_pairs as (
    select distinct pair from pairs
),

ruled as (
    select
        pair,
        split_part(pair, '=', 1) as axis,
        trim(regexp_replace(pair[len(axis) + 2:], '\s+', ' ', 'g')) as raw_member,
        case
            when pair = '' then null
            {%- for axis in seed_rows('xbrl_axes', 'order by role, pattern') %}
            when regexp_matches(pair, {{ quoted(axis['pattern']) }})
                then [
                    {{ quoted(axis['role']) }},
                    {{ quoted(axis['title']) }},
                    {{ quoted(axis['wording']) }}
                ]
            {%- endfor %}
            else ['note', '', '']
        end as axis_rule
    from distinct_pairs
),

worded as (
    select
        ruled.pair,
        ruled.axis,
        ruled.axis_rule[1] as role,
        coalesce(nullif(ruled.axis_rule[2], ''), {{ rewritten('ruled.axis', 'words') }}) as title,
        case
            when contains(ruled.axis, 'Geograph') and countries.code is not null
                then countries.country
            -- A fund names each holding in free text.
            when contains(ruled.raw_member, ' ') then ruled.raw_member
            else {{ rewritten(rewritten('ruled.raw_member', 'member'), 'words') }}
        end as member,
        replace(
            coalesce(nullif(ruled.axis_rule[3], ''), 'for {member}'), '{member}', member
        ) as wording
    from ruled
    left join countries on ruled.raw_member = countries.code
)

select * exclude (all_pairs)
from pairs
inner join worded using (pair)
