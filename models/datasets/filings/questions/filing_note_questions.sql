-- One row per subject of the seed that a filing tags as a note, a policy or a table.
with

subjects as (
    select
        {{ alternatives('names') }} as names,
        {{ alternatives('questions') }} as wordings,
        {{ alternatives('cues') }} as cues,
        unnest({{ alternatives('tags') }}) as tag
    from {{ ref('filing_notes') }}
),

notes as (
    select
        *,
        regexp_replace(concept, '^us-gaap:|TextBlock$', '', 'g') as tag
    from {{ ref('chunk_notes') }}
),

chunks as (select * from {{ ref('chunks') }}),

cues as (select * from {{ ref('filing_cues') }}),

figures as (select * from {{ ref('filing_figures') }}),

chunk_cues as (
    select
        chunk_key,
        list(cue) as cues
    from cues
    semi join notes using (chunk_key)
    group by chunk_key
),

parts as (
    select
        notes.*,
        subjects.* exclude (tag),
        chunks.has_table,
        chunks.heading,
        contains(tag, 'Table') and not chunks.has_table as lacks_table,
        contains(tag, 'Table') and notes.chunk_key not in (select chunk_key from figures)
            as lacks_own_figure,
        len(list_intersect(chunk_cues.cues, subjects.cues)) as cue_count,
        -- Filers put some blocks under a tag that only comes close, so the text has to agree. It
        -- must also be more than the heading.
        coalesce(list_has_any(chunk_cues.cues, subjects.cues), false)
        and notes.share * len(chunks.text) > 150 as is_telling
    from notes
    inner join subjects using (tag)
    inner join chunks using (filing_key, chunk_key)
    left join chunk_cues using (chunk_key)
),

blocks as (
    select
        filing_key,
        names,
        wordings,
        cues,
        -- A table may open with earlier years, and a policy with its history.
        arg_min(
            struct_pack(chunk_key, has_table, heading),
            (lacks_own_figure, -cue_count, note_number, part)
        ) filter (is_telling and not lacks_table and part <= 3) as opening,
        list(distinct chunk_key order by chunk_key)
        filter (is_telling and not lacks_table and share > 0.5) as answering,
        list(distinct chunk_key order by chunk_key) as related,
        bool_or({{ matches('tag', 'policy_tag', 'filing_patterns') }}) as is_policy
    from parts
    group by filing_key, names, wordings, cues
),

-- MD&A repeats many tables, and next year's filing repeats them as comparatives. A table's three
-- largest figures will find those chunks.
largest as (
    select
        chunk_key,
        list_sort(arg_max(figure_key, (abs(value), figure_key), 3)) as figure_keys
    from figures
    where not is_zero and place != 'sentence'
    group by chunk_key
)

select
    blocks.filing_key,
    'note' as kind,
    'note' as shape,
    blocks.names[1] as topic,
    if(blocks.is_policy, 'policy', if(blocks.opening.has_table, 'table', 'note')) as family,
    '' as slice,
    blocks.opening.chunk_key,
    blocks.names,
    blocks.wordings,
    blocks.cues,
    largest.figure_keys,
    coalesce(blocks.answering, []) as answering,
    blocks.related,
    blocks.opening.heading as printed_words
from blocks
left join largest on blocks.opening.chunk_key = largest.chunk_key and not blocks.is_policy
where blocks.opening is not null
