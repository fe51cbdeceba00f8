-- One row per question and chunk of the same company that may not be its negative, in any filing.
-- `is_certain` marks the chunks that do answer, and `may_answer` those to keep out of its batch.
with

questions as (
    select * from {{ ref('filing_questions') }}
    where is_kept
),

asked as (select * from {{ ref('filing_asked_facts') }}),

filers as (select * from {{ ref('filing_filers') }}),

chunks as (select * from {{ ref('chunks') }}),

facts as (
    select
        facts.*,
        filers.company_key,
        {{ quarters_of('facts') }} as qtrs,
        slices.plain_dimensions
    from {{ ref('chunk_facts') }} as facts
    inner join filers using (filing_key)
    inner join {{ ref('filing_slices') }} as slices using (dimensions)
),

-- A later filing may restate the figure, and then it gives another answer to the same question.
holders as (
    select
        asked.question_key,
        facts.chunk_key,
        'holds_fact' as reason,
        asked.is_answer and abs(facts.value - asked.value) <= 0.005 * abs(asked.value) as is_certain,
        true as may_answer
    from asked
    inner join {{ ref('filing_slices') }} as slices using (dimensions)
    inner join facts
        on
            asked.company_key = facts.company_key and asked.concept = facts.concept
            and asked.period_end = facts.period_end and asked.qtrs = facts.qtrs
            and slices.plain_dimensions = facts.plain_dimensions
),

printings as materialized (
    select
        asked.question_key,
        asked.filing_key,
        asked.label,
        numbers.chunk_key,
        numbers.printed,
        numbers.digits >= if(numbers.has_unit, 2, 3) or number_key = asked.exact_key
        and numbers.has_unit as is_telling,
        asked.is_answer and numbers.digits >= if(numbers.has_unit or number_key = asked.exact_key, 3, 4)
            as is_precise
    from (select *, unnest(rough_keys) as number_key from asked) as asked
    inner join {{ ref('filing_numbers') }} as numbers using (company_key, number_key)
    where {{ is_printing('asked', 'numbers') }}
),

-- MD&A repeats a figure untagged. It answers where the same row or sentence names the line.
repeats as (
    select
        printings.question_key,
        chunk_key,
        'prints_figure' as reason,
        true as is_certain,
        true as may_answer
    from printings
    inner join chunks using (filing_key, chunk_key)
    -- A number that is tagged as another fact only happens to be equal.
    anti join facts
        on printings.chunk_key = facts.chunk_key and contains(printings.printed, facts.shown)
    where printings.is_precise and len(list_filter(
        regexp_split_to_array(lower(chunks.text), '\n|\. '),
        lambda line: contains(line, printings.printed) and list_bool_and(list_transform(
            list_filter({{ stems("regexp_replace(printings.label, '(?i)\\(.*?\\)|\\b(total|net|and)\\b', '', 'g')") }}, lambda stem: len(stem) > 2),
            lambda stem: contains(line, stem)
        ))
    )) > 0
),

-- Depreciation of 80,472 all but gives the depreciation and amortization of 80,835.
kindred as (
    select
        asked.question_key,
        figures.chunk_key,
        'near_fact' as reason
    from asked
    inner join {{ ref('filing_figures') }} as figures using (filing_key, qtrs, dimensions)
    where
        asked.is_answer
        and abs(figures.value) between 0.8 * abs(asked.value) and 1.25 * abs(asked.value)
        and list_bool_or(list_transform(
            regexp_extract_all(asked.concept, '[A-Z][a-z]{5,}'), lambda word: contains(figures.concept, word)
        ))
),

-- Another chunker would cut a statement elsewhere, so its other pieces are no sure negatives.
table_pieces as (
    select
        asked.question_key,
        pieces.chunk_key,
        'same_table' as reason
    from asked
    inner join (select distinct filing_key, table_number, chunk_key from facts) as pieces
        using (filing_key, table_number)
),

-- A policy or a risk reads the same in every year, so its cues count in all of a company's filings.
on_subject as (
    select
        questions.question_key,
        cues.chunk_key,
        'on_subject' as reason,
        true as may_answer
    from (select *, unnest(cues) as cue from questions) as questions
    inner join filers using (company_key)
    inner join {{ ref('filing_cues') }} as cues
        on filers.filing_key = cues.filing_key and questions.cue = cues.cue
    where
        (questions.filing_key = cues.filing_key or not {{ turns_on_period('questions') }})
        and (questions.kind != 'driver' or cues.chunk_key in (
            select chunk_key from {{ ref('filing_explanations') }}
        ))
),

passages as (
    select
        question_key,
        unnest(list_distinct([chunk_key] || coalesce(answering, []))) as chunk_key,
        'in_passage' as reason,
        true as is_certain,
        true as may_answer
    from questions
    union all by name
    -- Prose runs on into the next chunk.
    select
        question_key,
        unnest([chunk_key - 1, chunk_key + 1] || coalesce(related, [])) as chunk_key,
        'in_passage' as reason,
        true as may_answer
    from questions
    where answering is not null
    union all by name
    select
        questions.question_key,
        unnest(others.answering) as chunk_key,
        'in_passage' as reason,
        true as may_answer
    from questions
    inner join {{ ref('filing_questions') }} as others using (company_key, kind, topic)
    where questions.filing_key = others.filing_key or not {{ turns_on_period('questions') }}
),

reasons as (
    select * from holders
    {%- for part in ['repeats', 'kindred', 'table_pieces', 'on_subject', 'passages'] %}
    union all by name
    select * from {{ part }}
    {%- endfor %}
    union all by name
    select
        question_key,
        chunk_key,
        'prints_figure' as reason,
        is_telling as may_answer
    from printings
)

select
    question_key,
    chunk_key,
    min(reason) as reason,
    coalesce(bool_or(is_certain), false) as is_certain,
    coalesce(bool_or(may_answer), false) as may_answer
from reasons
group by question_key, chunk_key
