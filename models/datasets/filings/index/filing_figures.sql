-- One row per figure that a filing gives for its own period, at the best place that prints it, with
-- its name and a flag for each rule that can keep it from being asked.
with

filers as (
    select * from {{ ref('filing_filers') }}
    where is_usable
),

facts as (
    select
        facts.*,
        {{ quarters_of('facts') }} as qtrs,
        filers.period_end - facts.period_end as days_back
    from {{ ref('chunk_facts') }} as facts
    inner join filers using (filing_key)
    where qtrs in (0, filers.quarter) or (qtrs = 1 and filers.quarter < 4)
),

-- The statements come first, then a note's table, then a sentence.
own as (
    select
        filing_key,
        concept,
        qtrs,
        dimensions,
        unnest(arg_min(
            {
                chunk_key: chunk_key, period_start: period_start, period_end: period_end,
                value: value, shown: shown, unit: unit, label: label, table_number: table_number,
                place: if(not is_in_table, 'sentence', if(note is null, 'statement', 'table'))
            },
            (not is_in_table, note is not null, chunk_key, start)
        )),
        -- "$13.6 billion" in a sentence agrees with 13,626 in a table, but 12,839 does not.
        max(abs(value)) > 1.05 * min(abs(value)) as is_disputed
    from facts
    where days_back = 0
    group by filing_key, concept, qtrs, dimensions
),

year_before as (
    select
        filing_key,
        concept,
        qtrs,
        dimensions,
        chunk_key,
        min((period_end, value)) as earlier
    from facts
    where days_back between 357 and 372
    group by all
),

labelled as (
    select * from {{ ref('filing_labels') }}
),

named as (
    select
        own.*,
        year_before.earlier[1] as earlier_end,
        year_before.earlier[2] as earlier_value,
        coalesce(lines.name, if(dimensions = '', labelled.phrase, null)) as name,
        coalesce(lines.names, [labelled.phrase]) as names,
        coalesce(lines.wordings, []) as wordings,
        lines.name is null as is_labelled,
        slices.member,
        -- A company with one credit line tags its size by the kind of facility. "Its credit line"
        -- then needs no more words. A rate is never taken so, as it is that of one instrument.
        coalesce(slices.slice, if(
            lines.is_of_notes and own.unit != 'pure' and count(*) over (partition by filing_key, lines.name, qtrs) = 1,
            '', null
        )) as slice
    from own
    inner join {{ ref('filing_slices') }} as slices using (dimensions)
    left join {{ ref('filing_lines') }} as lines using (filing_key, concept)
    left join labelled using (concept, label)
    left join year_before using (filing_key, concept, qtrs, dimensions, chunk_key)
),

flagged as (
    select
        named.*,
        name is null as is_unnamed,
        value = 0 or not regexp_matches(shown, '\d') as is_zero,
        -- The reader must see the slice's name. A tag may say "Segment One" beside "Retail".
        slice is null or (member != '' and slice != '' and name is not null and not contains(
            replace(replace(replace(chunks.text, 'U.S.', 'United States'), '&', 'and'), ',', ''),
            regexp_replace(member, '^the ', '')
        )) as is_unwieldy_slice,
        -- Two tags can share a name, as can a segment's sales with and without its internal ones.
        is_disputed or (name is not null and slice is not null and max(abs(value)) over namesakes
            != min(abs(value)) over namesakes) as is_ambiguous,
        row_number() over (namesakes order by place != 'statement', chunk_key, concept, dimensions) > 1
        and name is not null and slice is not null and not is_ambiguous as is_repeated,
        case
            when place != 'statement' then null
            when regexp_matches(chunks.heading, '(?i)cash flow') then 'cash flow statement'
            when regexp_matches(chunks.heading, '(?i)balance sheet|financial (position|condition)')
                then 'balance sheet'
            when regexp_matches(chunks.heading, '(?i)of (consolidated )?(income|operations|earnings)|income statement')
                then 'income statement'
        end as statement
    from named
    inner join {{ ref('chunks') }} as chunks using (filing_key, chunk_key)
    window namesakes as (partition by filing_key, name, qtrs, slice)
)

select
    cast(row_number() over (order by filing_key, concept, qtrs, dimensions) as integer) as figure_key,
    * exclude (is_disputed),
    not (is_unnamed or is_zero or is_unwieldy_slice or is_ambiguous or is_repeated) as is_kept
from flagged
