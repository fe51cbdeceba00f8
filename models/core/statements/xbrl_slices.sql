-- One row per spelling of a slice, in words. Spellings that read the same share a `slice_id`, and 0
-- is the whole company. A spelling whose `coreg` may mean the filer itself has a second row,
-- `is_own_entity`, in which that part is left out.
with

members as (select * from {{ ref('xbrl_members') }}),

readings as (
    select
        *,
        false as is_own_entity
    from members
    union all
    select
        *,
        true as is_own_entity
    from members
    where {{ matches('coreg', 'own_entity') }}
),

grouped as (
    select
        segments,
        coreg,
        is_own_entity,
        bool_or(role = 'equity') as is_equity,
        bool_or(role = 'revision') as is_revision,
        bool_or({{ matches('member', 'vague_member') }} and title != 'Segment') as is_vague,
        list({ title: title, member: member, wording: wording, role: role })
        filter (where not (is_own_entity and axis = 'LegalEntity')) as all_parts
    from readings
    group by all
),

-- "Operating segments" beside the name of a segment adds nothing.
parts as (
    select
        *,
        list_sort(list_filter(
            coalesce(all_parts, []), lambda part: part.role != 'filler' or len(all_parts) = 1
        )) as parts
    from grouped
),

worded as (
    select
        * exclude (all_parts, parts),
        array_to_string(list_transform(
            parts, lambda part: part.title || ': ' || regexp_replace(part.member, '^the ', '')
        ), '; ') as header,
        array_to_string(list_transform(parts, lambda part: part.member), ', ') as members,
        array_to_string(list_transform(parts, lambda part: part.wording), ' ') as wording,
        array_to_string(list_transform(parts, lambda part: part.title), '; ') as axes,
        len(parts) as axis_count,
        len(parts) = 1 and parts[1].role = 'face' as is_on_the_face
    from parts
)

select
    cast(row_number() over (order by segments, coreg, is_own_entity) as integer) as spelling_id,
    if(axis_count = 0, 0, cast(dense_rank() over (order by header) as integer)) as slice_id,
    -- A query names only the members. The segment Europe and the region Europe read the same there,
    -- so they share a `members_id`.
    if(axis_count = 0, 0, cast(dense_rank() over (order by lower(members)) as integer))
        as members_id,
    * exclude (is_vague),
    is_vague or axis_count > 2 or len(string_split(members, ' ')) > 10 as is_unwieldy
from worded
