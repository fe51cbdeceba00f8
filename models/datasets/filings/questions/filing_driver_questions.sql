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

suspects as materialized (
    select
        changes.* exclude (names, cues, figure_keys, label),
        sentences.* exclude (filing_key),
        -- "Net sales increased", and not "Net sales of tractors increased".
        {{ says_line('sentences.subject') }}
        and regexp_full_match(replace(lower({{ without_own_pattern('sentences.subject', 'topic', 'filing_drivers', 'topic', 'pattern') }}), lower(changes.member), ''), '(?i)(\W|net|expenses?|consolidated|percentage|rate|cash|provided|used|flows?|by|in|from|segment)*') and sentences.is_of_this_year
        and changes.qtrs in (1, 4) and (changes.member != '' or not sentences.names_slice)
            as is_plain
    from changes
    inner join {{ ref('filing_explanations') }} as sentences
        on changes.filing_key = sentences.filing_key and changes.rose = sentences.says_rose
    where
        contains(lower(concat(sentences.heading, sentences.opening)), lower(changes.member))
        and {{ says_line('sentences.opening') }}
),

proved as (
    select distinct
        proofs.topic,
        proofs.slice,
        proofs.qtrs,
        proofs.chunk_key,
        proofs.place
    from (
        select
            *,
            unnest([now, abs(now - before), if(per is null, abs(now / before - 1) * 100, null)])
                as amount,
            unnest([per is not null, per is not null, true]) as is_percentage
        from suspects
    ) as proofs
    inner join {{ ref('filing_numbers') }} as numbers using (chunk_key)
    where
        contains(proofs.sentence, numbers.printed)
        and proofs.is_percentage = regexp_matches(numbers.printed, '%|percent')
        and numbers.digits >= if(numbers.has_unit, 2, 3)
        and list_contains({{ printed_forms('proofs.amount') }}, numbers.number_key)
),

-- A sentence with no figure will do if it is plain, and the filing has no other that could be meant.
accepted as (
    select
        suspects.*,
        proved.chunk_key is not null as is_proved
    from suspects
    left join proved using (topic, slice, qtrs, chunk_key, place)
    qualify is_proved or (
        is_plain and not regexp_matches(sentence, '\$ ?\d')
        and count(distinct chunk_key) filter (is_plain) over (partition by filing_key, topic, slice, qtrs) = 1
    )
),

explained as (
    select
        filing_key,
        topic,
        slice,
        qtrs,
        -- The overview gives a line half a sentence, and its own section a paragraph.
        arg_min(chunk_key, (not is_proved, not coalesce({{ says_line('heading') }}, false), chunk_key))
            as chunk_key,
        list_distinct(list(accepted.chunk_key)) as answering
    from accepted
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
