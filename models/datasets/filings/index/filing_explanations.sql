-- One row per sentence of MD&A that reports a rise or a fall, where it or the next two say why.
with

chunks as (
    select
        *,
        -- MD&A often sets out the figures in a table, and explains them under it.
        case
            when has_table then chunk_key
            when lag(has_table) over in_order and lag(heading) over in_order = heading
                then lag(chunk_key) over in_order
        end as table_chunk_key
    from {{ ref('chunks') }}
    where is_mdna
    window in_order as (partition by filing_key order by position)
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
    table_chunk_key,
    heading,
    sentence,
    -- What moved is named before the cause is.
    regexp_split_to_array(sentence, {{ pattern('gives_cause') }})[1][:140] as opening,
    {{ matches('move', 'says_rise') }} as says_rose,
    len(list_filter(
        coalesce(members.members, []), lambda member: contains(lower(concat(heading, opening)), member)
    )) > 0 as names_slice
from with_sequels
left join members using (filing_key)
where move != '' and not contains(sentence, ' | ') and {{ matches('passage', 'gives_cause') }}
