-- One row per sentence of MD&A that reports a rise or a fall, where it or the next two say why.
{%- set seed = 'filing_patterns' %}
with

chunks as (
    select * from {{ ref('chunks') }}
    where is_mdna
),

filers as (
    select * from {{ ref('filing_filers') }}
    where is_usable
),

figures as (select * from {{ ref('filing_figures') }}),

members as (
    select
        filing_key,
        list(distinct lower(member)) as members
    from figures
    where member != ''
    group by filing_key
),

with_causes as (
    select
        filing_key,
        chunk_key,
        heading,
        -- "U.S. sales" is one sentence, since no small letter or digit stands before its stop.
        regexp_extract_all(text, '[^\n]+?(?:[a-z\d%)]\. |\n|$)') as sentences
    from chunks
    where {{ matches('text', 'gives_cause', seed) }}
),

sentences as (
    select
        * exclude (sentences),
        unnest(sentences) as sentence,
        generate_subscripts(sentences, 1) as place
    from with_causes
),

with_sequels as (
    select
        *,
        concat(lead(sentence) over in_order, e'\n', lead(sentence, 2) over in_order) as sequel,
        regexp_extract(sentence, {{ pattern('says_move', seed) }}) as move
    from sentences
    window in_order as (partition by chunk_key order by place)
)

select
    filing_key,
    chunk_key,
    place,
    heading,
    sentence,
    -- What moved is named before the cause is.
    regexp_split_to_array(sentence, {{ pattern('gives_cause', seed) }})[1][:140] as opening,
    -- The subject of "Gross margin in 2023 rose" is "Gross margin".
    trim(regexp_replace(
        split_part(sentence, move, 1), {{ pattern('subject_filler', seed) }}, '', 'g'
    )) as subject,
    {{ matches('move', 'says_rise', seed) }} as says_rose,
    -- A 10-K may also compare last year with the year before, and a 10-Q the year to date.
    not contains(concat(heading, sentence), cast(filers.fiscal_year - 2 as varchar))
    and (filers.quarter < 4) = {{ matches('sentence', 'says_quarter', seed) }}
        as is_of_this_period,
    len(list_filter(
        coalesce(members.members, []),
        lambda member: contains(lower(concat(heading, opening)), member)
    )) > 0 as names_slice
from with_sequels
inner join filers using (filing_key)
left join members using (filing_key)
where
    move != ''
    and not contains(sentence, ' | ')
    and (
        {{ matches('sentence', 'gives_cause', seed) }}
        -- A later sentence must point back, or its cause may be that of another line.
        or {{ matches(
            "regexp_extract(sequel, " ~ pattern('points_back', seed) ~ ")", 'gives_cause', seed
        ) }}
    )
