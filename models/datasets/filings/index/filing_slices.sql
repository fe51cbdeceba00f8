-- One row per set of dimensions that facts carry, in words if a query can name it. A query can
-- name one segment, region or product.
with

dimension_sets as (select distinct dimensions from {{ ref('chunk_facts') }}),

pairs as (
    select
        dimensions,
        unnest(string_split(dimensions, ';')) as tagged_pair,
        -- The XBRL dataset's rules apply to a pair as DERA writes it.
        regexp_replace(
            tagged_pair, '^(?:\S+?:)?(\w+?)(?:Axis)?=(?:\S+?:)?(\w*?)(?:Member)?$', '\1=\2'
        ) as pair
    from dimension_sets
),

members as (
    {{ spoken_members('pairs') }}
),

slices as (
    select
        dimensions,
        list(members order by pair) filter (role != 'filler') as named
    from pairs
    inner join members using (pair)
    group by dimensions
)

select
    dimensions,
    -- One year's filing adds "operating segments" to each segment, and the next year's does not.
    coalesce(array_to_string(list_transform(named, lambda part: part.pair), ';'), '')
        as plain_dimensions,
    case
        when dimensions = '' then ''
        when
            len(named) = 1
            and named[1].title in ('Segment', 'Geography', 'Product or service')
            and not {{ matches('named[1].member', 'vague_member') }}
            and not {{ matches('named[1].member', 'unsayable_member', 'filing_patterns') }}
            then ' ' || replace(named[1].wording, 'in Americas', 'in the Americas')
    end as slice,
    if(slice != '', named[1].member, '') as member
from slices
