-- One row per look-alike that sets some figure beside the name of a line that is asked for. It may
-- give the answer on another basis, as "Net earnings 8,040" does for a net income of 8,025.
{%- set seed = 'filing_patterns' %}
with

questions as (select * from {{ ref('filing_questions') }}),

figures as (select * from {{ ref('filing_figures') }}),

lookalikes as (select * from {{ ref('filing_lookalikes') }}),

chunks as (select * from {{ ref('chunks') }}),

uses as (
    select
        question_key,
        unnest(figure_keys) as figure_key
    from questions
    where is_kept and kind in ('figure', 'ratio')
),

-- Another segment's table does not name this segment, and so stays a negative.
phrases as (
    select
        figure_key,
        unnest(list_append(names, if(place = 'sentence', name, label))) || ' ' || member as phrase
    from figures
    semi join uses using (figure_key)
),

names as (
    select
        figure_key,
        list(distinct list_filter(
            {{ stems("regexp_replace(phrase, " ~ pattern('label_filler', seed) ~ ", '', 'g')") }},
            lambda stem: len(stem) > 1
        )) as stem_lists
    from phrases
    group by figure_key
),

figure_lines as materialized (
    select
        chunk_key,
        list_filter(
            regexp_split_to_array(lower(text), '\n|\. '),
            lambda line: {{ matches('line', 'has_figure', seed) }}
        ) as lines
    from chunks
    semi join lookalikes using (chunk_key)
),

pairs as (
    select
        question_key,
        chunk_key,
        figure_lines.lines,
        unnest(names.stem_lists) as stems
    from uses
    inner join names using (figure_key)
    inner join lookalikes using (question_key)
    inner join figure_lines using (chunk_key)
    where figure_lines.lines != []
)

select distinct
    question_key,
    chunk_key
from pairs
where
    list_bool_or(list_transform(
        lines, lambda line: list_bool_and(list_transform(stems, lambda stem: contains(line, stem)))
    ))
