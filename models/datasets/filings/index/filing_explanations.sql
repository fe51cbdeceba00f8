-- One row per sentence of MD&A that reports a rise or a fall, where it or the next two say why.
with

chunks as (
    select
        chunks.filing_key,
        chunks.chunk_key,
        chunks.heading,
        chunks.text,
        filers.fiscal_year,
        filers.quarter
    from {{ ref('chunks') }} as chunks
    inner join {{ ref('filing_filers') }} as filers using (filing_key)
    where chunks.is_mdna and filers.is_usable
),

members as (
    select
        filing_key,
        list(distinct lower(member)) as members
    from {{ ref('filing_figures') }}
    where member != ''
    group by filing_key
),

sentences as (
    select
        * exclude (text),
        -- "U.S. sales" is one sentence, since no small letter or digit stands before its stop.
        unnest(regexp_extract_all(text, '[^\n]+?(?:[a-z\d%)]\. |\n|$)')) as sentence,
        generate_subscripts(regexp_extract_all(text, '[^\n]+?(?:[a-z\d%)]\. |\n|$)'), 1) as place
    from chunks
    where {{ matches('text', 'gives_cause') }}
),

with_sequels as (
    select
        *,
        concat(sentence, lead(sentence) over in_order, lead(sentence, 2) over in_order) as passage,
        regexp_extract(sentence, {{ pattern('says_move') }}) as move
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
    regexp_split_to_array(sentence, {{ pattern('gives_cause') }})[1][:140] as opening,
    -- The words before the verb, less the period: "Gross margin" in "Gross margin in 2023 rose".
    trim(regexp_replace(
        split_part(sentence, move, 1),
        '(?i)\b(in|for|during) (the )?(fiscal |year |\d{4}|first|second|third|three).*|\b(was|were|our|total|consolidated)\b|•| of \$.*', '', 'g'
    )) as subject,
    {{ matches('move', 'says_rise') }} as says_rose,
    -- A 10-K may also compare last year with the year before, and a 10-Q the year to date.
    not contains(concat(heading, sentence), cast(fiscal_year - 2 as varchar))
    and (quarter = 4) != regexp_matches(sentence, '(?i)quarter|three months|\bQ\d')
        as is_of_this_period,
    len(list_filter(
        coalesce(members.members, []), lambda member: contains(lower(concat(heading, opening)), member)
    )) > 0 as names_slice
from with_sequels
left join members using (filing_key)
where move != '' and not contains(sentence, ' | ') and {{ matches('passage', 'gives_cause') }}
