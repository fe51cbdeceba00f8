-- One row per figure that a filing gives for its own period, with its name and a flag for each rule
-- that can keep it from being asked.
{%- set seed = 'filing_patterns' %}
with

facts as (select * from {{ ref('filing_own_facts') }}),

slices as (select * from {{ ref('filing_slices') }}),

lines as (select * from {{ ref('filing_lines') }}),

labels as (select * from {{ ref('filing_labels') }}),

chunks as (select * from {{ ref('chunks') }}),

named as (
    select
        facts.*,
        coalesce(lines.name, if(dimensions = '', labels.phrase, null)) as name,
        coalesce(lines.names, [labels.phrase]) as names,
        coalesce(lines.wordings, []) as wordings,
        lines.name is null as is_labelled,
        slices.member,
        case
            when slices.slice is not null then slices.slice
            -- A company with one credit line tags its size by the kind of facility. "Its credit
            -- line" then needs no more words. A rate is that of one instrument, and always does.
            when
                lines.is_of_notes
                and facts.unit != 'pure'
                and not {{ matches('dimensions', 'part_axis', seed) }}
                and count(*) over (partition by filing_key, lines.name, qtrs) = 1
                then ''
        end as slice
    from facts
    inner join slices using (dimensions)
    left join lines using (filing_key, concept)
    left join labels using (concept, label)
),

placed as (
    select
        named.*,
        name is not null and slice is not null as is_sayable,
        -- The reader must see the slice's name. A tag may say "Segment One" beside "Retail".
        is_sayable and member != '' and not contains(
            replace(replace(replace(chunks.text, 'U.S.', 'United States'), '&', 'and'), ',', ''),
            regexp_replace(member, '^the ', '')
        ) as hides_slice,
        case
            when place != 'statement' then null
            when {{ matches('heading', 'cash_flow_title', seed) }} then 'cash flow statement'
            when {{ matches('heading', 'balance_sheet_title', seed) }} then 'balance sheet'
            when {{ matches('heading', 'income_title', seed) }} then 'income statement'
        end as statement
    from named
    inner join chunks using (filing_key, chunk_key)
),

flagged as (
    select
        * exclude (is_disputed, is_sayable, hides_slice),
        name is null as is_unnamed,
        value = 0 or not regexp_matches(shown, '\d') as is_zero,
        slice is null or hides_slice as is_unwieldy_slice,
        -- Two tags can share a name, as can a segment's sales with and without its internal ones.
        is_disputed
        or (is_sayable and max(abs(value)) over namesakes != min(abs(value)) over namesakes)
            as is_ambiguous,
        is_sayable and not is_ambiguous and row_number() over (
            namesakes order by place != 'statement', chunk_key, concept, dimensions
        ) > 1 as is_repeated
    from placed
    window namesakes as (partition by filing_key, name, qtrs, slice)
)

select
    cast(row_number() over (order by filing_key, concept, qtrs, dimensions) as integer)
        as figure_key,
    *,
    not is_unnamed and not is_zero and not is_unwieldy_slice
    and not is_ambiguous and not is_repeated as is_kept
from flagged
