-- One row per subject of the seed that a filing tags as a note, a policy or a table.
with

subjects as (
    select
        * exclude (tags),
        unnest({{ alternatives('tags') }}) as tag
    from {{ ref('filing_notes') }}
),

cues as (select * from {{ ref('filing_cues') }}),

parts as (
    select
        notes.*,
        subjects.* exclude (tag),
        chunks.has_table,
        chunks.heading,
        notes.share * len(chunks.text) as length,
        -- Filers put some blocks under a tag that only comes close. The text has to agree.
        exists (
            select 1 from cues
            where cues.chunk_key = notes.chunk_key and cues.cue = wanted.cue
        ) as has_cue
    from {{ ref('chunk_notes') }} as notes
    inner join subjects on regexp_replace(notes.concept, '^us-gaap:|TextBlock$', '', 'g') = subjects.tag
    inner join {{ ref('chunks') }} as chunks using (filing_key, chunk_key)
    cross join unnest({{ alternatives('subjects.cues') }}) as wanted (cue)
),

blocks as (
    select
        filing_key,
        names,
        questions,
        cues,
        -- A block's first chunk says what it is, unless it holds little more than the heading.
        arg_min(
            { chunk_key: chunk_key, has_table: has_table, heading: heading },
            (not has_table and contains(concept, 'Table'), note_number, part)
        ) filter (length > 150 and has_cue and part <= 2) as opening,
        list_distinct(list(chunk_key) filter (
            length > 150 and has_cue and (has_table or not contains(concept, 'Table'))
        )) as answering,
        list_distinct(list(chunk_key)) as related,
        bool_or(regexp_matches(concept, 'Policy|UseOfEstimates|FiscalPeriod|Reclass')) as is_policy
    from parts
    group by filing_key, names, questions, cues
),

-- MD&A repeats many tables, and next year's filing repeats them as comparatives.
largest as (
    select
        chunk_key,
        list_sort(arg_max(figure_key, (abs(value), figure_key), 3)) as figure_keys,
        max(qtrs) as qtrs
    from {{ ref('filing_figures') }}
    where not is_zero and place != 'sentence'
    group by chunk_key
)

select
    blocks.filing_key,
    'note' as kind,
    'note' as shape,
    {{ alternatives('blocks.names') }}[1] as topic,
    if(blocks.is_policy, 'policy', if(blocks.opening.has_table, 'table', 'note')) as family,
    '' as slice,
    blocks.opening.chunk_key,
    {{ alternatives('blocks.names') }} as names,
    {{ alternatives('blocks.questions') }} as wordings,
    {{ alternatives('blocks.cues') }} as cues,
    largest.figure_keys,
    blocks.answering,
    blocks.related,
    blocks.opening.heading as printed_words
from blocks
left join largest on blocks.opening.chunk_key = largest.chunk_key and not blocks.is_policy
where blocks.opening is not null
