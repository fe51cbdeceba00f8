-- One row per clue of a TAT-QA question. Most TAT-QA records do not mark their evidence, so it is
-- found by clues: the figures and phrases that the answer rests on.
with

records as (select * from {{ ref('stg_tatqa__questions') }}),

kept as (
    select * from {{ ref('qa_questions') }}
    where source = 'tatqa' and reason is null
),

questions as (
    select
        records.*,
        -- The derivations "44.1-56.7" and "592>519" are made of figures from the page, but the 6 of
        -- "analyze Revenues in row 6" is no such figure.
        case records.answer_type
            when 'arithmetic' then true
            when 'count' then false
            else regexp_matches(records.derivation, '\d[^\pL]*[<>]|\d.* vs')
        end as is_computed,
        -- This takes out constants: the 2 of an average, the 100 of a percentage and the 1 of a
        -- growth rate.
        regexp_replace(
            records.derivation, '([\])]) *(/ *[2-9]|- *1) *($|[^\d.,%])|\* *100\b', '\1 \3', 'g'
        ) as arithmetic
    from records
    semi join kept on records.origin = kept.origin
),

operands as (
    select
        row_id,
        unnest({{ qa_figures('arithmetic') }}) as figure
    from questions
    where is_computed
),

spans as (
    select
        row_id,
        is_computed,
        -- The derivation of a count lists what was counted.
        unnest(if(answer_type = 'count', string_split(derivation, '##'), answers)) as span
    from questions
    where answer_type != 'arithmetic'
),

clues as (
    select
        row_id,
        figure,
        null as phrase,
        -- These may be constants that the pattern above missed, so they need not be on the page.
        figure in (0, 1, 2, 3, 4, 5, 12, 100, 365, 1000, 1000000) as is_optional
    from operands
    union
    select
        row_id,
        -- The answer "$1,496.5 million" is the cell "1,496.5".
        if(
            regexp_full_match(
                span, '\pL{0,3}\W*\d[\d,.]*\W*(?i:thousands?|[bm]illions?|percent|[mk])?\W*'
            ),
            {{ qa_figures('span') }}[1],
            null
        ) as figure,
        {{ qa_phrase('span') }} as phrase,
        -- The answer to "which was larger?" is often a year, which stands only in a header.
        is_computed as is_optional
    from spans
    where regexp_matches(span, '[\pL\pN]')
)

select
    row_id,
    row_number() over (partition by row_id order by figure, phrase, is_optional) as clue,
    figure,
    phrase,
    is_optional
from clues
