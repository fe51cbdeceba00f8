-- One row per document of a row that ships: its positive, its extra positives and its negatives.
-- All of them have the row's layout, so the layout says nothing about which is which.
with

shipped as (
    select * from {{ ref('filing_rows') }}
    where is_kept
),

questions as (select * from {{ ref('filing_questions') }}),

chunks as (select * from {{ ref('chunks') }}),

members as (
    select
        question_key,
        chunk_key,
        'positive' as role,
        0 as rank
    from questions
    union all by name
    -- Those of the row's own filing come first.
    select
        question_key,
        withheld.chunk_key,
        'extra positive' as role,
        withheld.chunk_key - if(chunks.filing_key = questions.filing_key, 2 ** 50, 0) as rank
    from {{ ref('filing_withheld') }} as withheld
    inner join questions using (question_key)
    inner join chunks on withheld.chunk_key = chunks.chunk_key
    where withheld.is_certain and withheld.chunk_key != questions.chunk_key
    union all by name
    select
        question_key,
        chunk_key,
        'negative' as role,
        rank,
        axis
    from {{ ref('filing_negatives') }}
    where is_kept
)

select
    members.*,
    chunks.chunk_id,
    if(chunks.is_users, '', shipped.header) as header,
    shipped.has_spaces and chunks.has_table and not chunks.is_users as has_spaces,
    {{ layout_key('chunks.chunk_id', "if(chunks.is_users, '', shipped.header)", 'shipped.has_spaces and chunks.has_table and not chunks.is_users') }} as document_key
from members
inner join shipped using (question_key)
inner join chunks using (chunk_key)
