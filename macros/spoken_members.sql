{#
    One row per distinct `pair` of the relation `pairs`, in words. A pair names a slice of a figure
    as DERA writes it, with no prefixes and no "Axis" or "Member" at the ends.

    "BusinessSegments=GreaterChinaSegment" gives the `title` "Segment", the `member` "Greater China"
    and the `wording` "in the Greater China segment". The seed `xbrl_axes` explains `role`.
#}
{% macro spoken_members(pairs) -%}
    with ruled as (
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
        from (select distinct pair from {{ pairs }})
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
        left join {{ ref('xbrl_countries') }} as countries on ruled.raw_member = countries.code
    )

    select * from worded
{%- endmacro %}
