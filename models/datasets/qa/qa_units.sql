-- One row per unit, which is a sentence, paragraph or table row of a page, with its text as it
-- ships.
with

finqa as (select * from {{ ref('stg_finqa__units') }}),

tatqa as (select * from {{ ref('stg_tatqa__units') }}),

units as (
    select
        'finqa' as source,
        *
    from finqa
    union all by name
    select
        'tatqa' as source,
        *
    from tatqa
),

tidied as (select * replace ({{ qa_tidy('text') }} as text) from units)

select
    -- Within a page the ids run in a fixed order, which breaks ties between negatives.
    row_number() over (order by page_id, kind, number) as unit_id,
    source,
    page_id,
    page,
    kind,
    number,
    kind || '_' || number as unit,
    text,
    md5_number(source || lower(text)) as text_id,
    content,
    {{ qa_figures('content') }} as figures,
    not regexp_matches(text, '[\pL\pN]') as is_filler,
    -- FinQA ends a sentence at every full stop, which leaves "u.s ." and "sfas no ." behind.
    -- A sum of money or a percentage counts as a word.
    kind = 'text' and not regexp_matches(
        text, '((\pL\pL(\PL|$)|\p{Sc} ?\d|\d ?%).*){' || {{ var('qa_min_words') }} || '}'
    ) as is_fragment
from tidied
