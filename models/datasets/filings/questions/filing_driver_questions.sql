-- One row per line whose change from a year before MD&A explains. The prose is not tagged, so its
-- figures say which line, segment and period it is about: "Sales rose $41 million, or 6%" explains
-- the line that the tags show rising by that much.
with

drivers as (select * from {{ ref('filing_drivers') }}),

figures as (
    select * from {{ ref('filing_figures') }}
    where is_kept and earlier_value is not null
),

sentences as (select * from {{ ref('filing_explanations') }}),

numbers as (select * from {{ ref('filing_numbers') }}),

changes as (
    select
        lines.filing_key,
        drivers.* exclude (pattern),
        lines.slice,
        lines.member,
        lines.qtrs,
        lines.label,
        lines.figure_key,
        -- The seed words investing and financing cash flows as outflows.
        if(contains(drivers.names, 'outflow'), -1, 1) as direction,
        direction / coalesce(bases.value / 100, 1) * lines.value as this_year,
        direction / coalesce(bases.earlier_value / 100, 1) * lines.earlier_value as last_year,
        this_year > last_year as rose
    from drivers
    inner join figures as lines on drivers.line = lines.name
    left join figures as bases
        on
            drivers.per = bases.name and lines.filing_key = bases.filing_key
            and lines.qtrs = bases.qtrs and lines.slice = bases.slice
    where
        (drivers.per is null or (bases.value > 0 and bases.earlier_value > 0))
        and this_year > 0 and last_year > 0 and abs(this_year / last_year - 1) > 0.005
),

-- A sentence that names the line may give its new level, its change, or its change in percent.
suspects as materialized (
    select
        changes.figure_key,
        changes.topic,
        sentences.chunk_key,
        sentences.sentence,
        {{ matches_own_pattern('heading', 'topic', 'filing_drivers', 'topic') }} as has_heading,
        unnest([
            this_year,
            abs(this_year - last_year),
            if(per is null, abs(this_year / last_year - 1) * 100, null)
        ]) as amount,
        unnest([per is not null, per is not null, true]) as is_percentage
    from changes
    inner join sentences
        on changes.filing_key = sentences.filing_key and changes.rose = sentences.says_rose
    where
        contains(lower(concat(sentences.heading, sentences.opening)), lower(changes.member))
        and {{ matches_own_pattern('opening', 'topic', 'filing_drivers', 'topic') }}
),

explained as (
    select
        suspects.figure_key,
        suspects.topic,
        -- The overview gives a line half a sentence, and its own section a paragraph.
        arg_min(suspects.chunk_key, (not suspects.has_heading, suspects.chunk_key)) as chunk_key,
        list(distinct suspects.chunk_key order by suspects.chunk_key) as answering
    from suspects
    inner join numbers using (chunk_key)
    where
        contains(suspects.sentence, numbers.printed)
        and suspects.is_percentage = regexp_matches(numbers.printed, '%|percent')
        and numbers.digits >= if(numbers.has_unit, 2, 3)
        and list_contains({{ printed_forms('suspects.amount') }}, numbers.number_key)
    group by all
)

select
    changes.filing_key,
    'driver' as kind,
    'driver' as shape,
    topic,
    if(changes.slice = '', 'whole', 'slice') as family,
    changes.slice,
    explained.chunk_key,
    changes.qtrs,
    {{ alternatives('changes.names') }} as names,
    {{ alternatives('changes.cues') }} as cues,
    changes.rose,
    [figure_key] as figure_keys,
    explained.answering,
    -- Its look-alikes are the explanations of other lines.
    changes.label || ' increased decreased primarily' as printed_words
from explained
inner join changes using (figure_key, topic)
