-- One row per line whose change from a year before MD&A explains. The prose is not tagged, so its
-- figures say which line, segment and period it is about: "Sales rose $41 million, or 6%" explains
-- the line that the tags show rising by that much.
{%- macro says_line(text) -%}
{{ matches_own_pattern(text, 'topic', 'filing_drivers', 'topic', 'pattern') }}
{%- endmacro %}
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

proofs as (
    select
        filing_key,
        topic,
        slice,
        qtrs,
        member,
        rose,
        is_percentage,
        is_level,
        unnest({{ printed_forms('amount') }}) as number_key
    from (
        select
            *,
            unnest([now, abs(now - before), if(per is null, abs(now / before - 1) * 100, null)])
                as amount,
            unnest([per is not null, per is not null, true]) as is_percentage,
            unnest([true, false, false]) as is_level
        from changes
    )
    where amount is not null
),

sentences as (
    select
        *,
        unnest(list_distinct([chunk_key, table_chunk_key])) as searched_key
    from {{ ref('filing_explanations') }}
),

-- The figure stands in the sentence, or else in a table that the sentence follows.
proved as materialized (
    select distinct
        proofs.* exclude (number_key, is_percentage, is_level),
        sentences.* exclude (filing_key, searched_key),
        contains(sentences.sentence, numbers.printed) as is_in_sentence
    from sentences
    inner join {{ ref('filing_numbers') }} as numbers on sentences.searched_key = numbers.chunk_key
    inner join proofs using (filing_key, number_key)
    where if(
        is_in_sentence,
        proofs.is_percentage = regexp_matches(numbers.printed, '%|percent')
        and numbers.digits >= if(numbers.has_unit, 2, 3),
        numbers.chunk_key = sentences.table_chunk_key and proofs.is_level and numbers.digits >= 3
        and proofs.is_percentage = ends_with(numbers.printed, '%')
    )
),

explained as (
    select
        filing_key,
        topic,
        slice,
        qtrs,
        -- The overview gives a line half a sentence, and its own section a paragraph.
        arg_min(chunk_key, (
            not coalesce({{ says_line('heading') }}, false), not is_in_sentence, chunk_key
        )) as chunk_key,
        list_distinct(list(proved.chunk_key)) as answering
    from proved
    where
        rose = says_rose
        and {{ says_line('opening') }}
        and (member = '' or contains(lower(concat(heading, sentence)), lower(member)))
        -- A table has every segment and the total, so the sentence alone must tell them apart.
        and (is_in_sentence or if(
            member = '',
            {{ says_line("regexp_extract(opening, '(?i)^(?:the \\w+ in )?(?:our |total )*(.{1,36})', 1)") }}
            and not names_slice,
            contains(lower(opening), lower(member))
        ))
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
