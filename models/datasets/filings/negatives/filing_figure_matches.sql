-- One row per question, chunk of the same company, and rule by which the chunk gives one of the
-- question's figures or comes too close to it. `filing_withheld` explains the two flags.
with

asked as (
    select
        *,
        cast(value as double) as amount
    from {{ ref('filing_asked_facts') }}
),

filers as (select * from {{ ref('filing_filers') }}),

chunks as (select * from {{ ref('chunks') }}),

slices as (select * from {{ ref('filing_slices') }}),

numbers as (select * from {{ ref('filing_numbers') }}),

figures as materialized (
    select
        *,
        cast(value as double) as amount
    from {{ ref('filing_figures') }}
),

facts as (
    select
        facts.*,
        filers.company_key,
        {{ quarters_of('facts') }} as qtrs,
        slices.plain_dimensions
    from {{ ref('chunk_facts') }} as facts
    inner join filers using (filing_key)
    inner join slices using (dimensions)
),

-- A later filing may restate the figure, and then it gives another answer to the same question.
holders as (
    select
        asked.question_key,
        facts.chunk_key,
        'holds_fact' as rule,
        asked.is_answer and abs(facts.value - asked.value) <= 0.005 * abs(asked.value)
            as is_certain,
        true as may_answer
    from asked
    inner join slices using (dimensions)
    inner join facts using (company_key, concept, period_end, qtrs, plain_dimensions)
),

asked_keys as (
    select
        *,
        unnest(rough_keys) as number_key,
        list_filter(
            {{ stems("regexp_replace(label, " ~ pattern('label_filler', 'filing_patterns')
                ~ ", '', 'g')") }},
            lambda stem: len(stem) > 2
        ) as label_stems
    from asked
),

-- The more digits agree, the less likely it is that they do so by chance.
printings as materialized (
    select
        asked_keys.question_key,
        asked_keys.filing_key,
        asked_keys.label_stems,
        numbers.chunk_key,
        numbers.printed,
        number_key = asked_keys.exact_key as is_exact,
        digits >= if(has_unit, 2, 3) or (is_exact and has_unit) as may_answer,
        asked_keys.is_answer and digits >= if(has_unit or is_exact, 3, 4) as is_precise
    from asked_keys
    inner join numbers using (company_key, number_key)
    where {{ is_printing('asked_keys', 'numbers') }}
),

-- A number that is tagged as another fact only happens to be equal.
untagged as materialized (
    select printings.* from printings
    anti join facts
        on printings.chunk_key = facts.chunk_key and contains(printings.printed, facts.shown)
    where printings.is_precise
),

-- MD&A repeats a figure untagged. It answers where the same row or sentence names the line.
repeats as (
    select
        untagged.question_key,
        chunk_key,
        'prints_figure' as rule,
        true as is_certain,
        true as may_answer
    from untagged
    inner join chunks using (filing_key, chunk_key)
    where len(list_filter(
        regexp_split_to_array(lower(chunks.text), '\n|\. '),
        lambda line: contains(line, untagged.printed)
        and list_bool_and(list_transform(untagged.label_stems, lambda stem: contains(line, stem)))
    )) > 0
),

like_sized as materialized (
    select
        asked.question_key,
        asked.concept as asked_concept,
        figures.concept,
        figures.chunk_key
    from asked
    inner join figures using (filing_key, qtrs)
    where
        asked.is_answer
        and figures.amount / asked.amount between 0.8 and 1.25
        -- Two segments of a like size stay each other's negatives.
        and asked.dimensions in ('', figures.dimensions)
),

-- Depreciation of 80,472 all but gives the depreciation and amortization of 80,835.
kindred as (
    select
        question_key,
        chunk_key,
        'near_fact' as rule,
        false as is_certain,
        false as may_answer
    from like_sized
    where
        list_bool_or(list_transform(
            regexp_extract_all(asked_concept, '[A-Z][a-z]{5,}'),
            lambda word: contains(concept, word)
        ))
),

tables as (
    select distinct
        filing_key,
        table_number,
        chunk_key
    from facts
),

-- Another chunker would cut a statement elsewhere, so its other pieces are no sure negatives.
table_pieces as (
    select
        asked.question_key,
        tables.chunk_key,
        'same_table' as rule,
        false as is_certain,
        false as may_answer
    from asked
    inner join tables using (filing_key, table_number)
)

select * from holders
union all by name
select
    question_key,
    chunk_key,
    'prints_figure' as rule,
    false as is_certain,
    may_answer
from printings
union all by name
select * from repeats
union all by name
select * from kindred
union all by name
select * from table_pieces
