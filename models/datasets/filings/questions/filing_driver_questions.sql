-- One row per line whose change from a year before MD&A explains. The prose is not tagged, so its
-- figures say which line, segment and period it is about: "Sales rose $41 million, or 6%" explains
-- the line that the tags show rising by that much.
{%- set seed = ['topic', 'filing_drivers', 'topic', 'pattern'] %}
with

drivers as (select * from {{ ref('filing_drivers') }}),

figures as (
    select * from {{ ref('filing_figures') }}
    where is_kept and earlier_value is not null
),

changes as (
    select
        lines.filing_key,
        drivers.* exclude (pattern),
        lines.slice,
        lines.member,
        lines.qtrs,
        lines.label,
        [lines.figure_key] as figure_keys,
        -- The seed words investing and financing cash flows as outflows.
        if(contains(drivers.names, 'outflow'), -1, 1) / coalesce(bases.value / 100, 1)
        * lines.value as now,
        if(contains(drivers.names, 'outflow'), -1, 1) / coalesce(bases.earlier_value / 100, 1)
        * lines.earlier_value as before,
        now > before as rose
    from drivers
    inner join figures as lines on drivers.line = lines.name
    left join figures as bases
        on
            drivers.per = bases.name and lines.filing_key = bases.filing_key
            and lines.qtrs = bases.qtrs and lines.slice = bases.slice
    where
        (drivers.per is null or (bases.value > 0 and bases.earlier_value > 0))
        and now > 0 and before > 0 and abs(now / before - 1) > 0.005
),

suspects as materialized (
    select
        changes.* exclude (names, cues, figure_keys, label),
        sentences.* exclude (filing_key),
        -- A sentence may give the new level, the change, or the change in percent.
        unnest([now, abs(now - before), if(per is null, abs(now / before - 1) * 100, null)])
            as amount,
        unnest([per is not null, per is not null, true]) as is_percentage
    from changes
    inner join {{ ref('filing_explanations') }} as sentences
        on changes.filing_key = sentences.filing_key and changes.rose = sentences.says_rose
    where
        contains(lower(concat(sentences.heading, sentences.opening)), lower(changes.member))
        and {{ matches_own_pattern('sentences.opening', *seed) }}
),

explained as (
    select
        filing_key,
        topic,
        slice,
        qtrs,
        -- The overview gives a line half a sentence, and its own section a paragraph.
        arg_min(chunk_key, (not coalesce({{ matches_own_pattern('heading', *seed) }}, false), chunk_key))
            as chunk_key,
        list(distinct suspects.chunk_key order by suspects.chunk_key) as answering
    from suspects
    inner join {{ ref('filing_numbers') }} as numbers using (chunk_key)
    where
        contains(suspects.sentence, numbers.printed)
        and suspects.is_percentage = regexp_matches(numbers.printed, '%|percent')
        and numbers.digits >= if(numbers.has_unit, 2, 3)
        and list_contains({{ printed_forms('suspects.amount') }}, numbers.number_key)
    group by all
)

select
    filing_key,
    'driver' as kind,
    'driver' as shape,
    topic,
    if(slice = '', 'whole', 'slice') as family,
    slice,
    explained.chunk_key,
    qtrs,
    {{ alternatives('changes.names') }} as names,
    {{ alternatives('changes.cues') }} as cues,
    changes.rose,
    changes.figure_keys,
    explained.answering,
    -- Its look-alikes are the explanations of other lines.
    changes.label || ' increased decreased primarily' as printed_words
from explained
inner join changes using (filing_key, topic, slice, qtrs)
