-- One row per document of a row that ships: its positive, its extra positives and its negatives.
-- All of them have the row's layout, so the layout says nothing about which is which.
with

shipped as (
    select * from {{ ref('filing_rows') }}
    where is_kept
),

questions as (select * from {{ ref('filing_questions') }}),

withheld as (select * from {{ ref('filing_withheld') }}),

negatives as (select * from {{ ref('filing_negatives') }}),

chunks as (select * from {{ ref('filing_chunk_traits') }}),

-- The positive comes first, then the other chunks of its filing. An amendment repeats the text of
-- its original, and a row needs it only once.
answers as (
    select
        question_key,
        withheld.chunk_key,
        withheld.chunk_key != questions.chunk_key as is_extra,
        chunks.filing_key != questions.filing_key as is_elsewhere
    from withheld
    inner join questions using (question_key)
    inner join chunks on withheld.chunk_key = chunks.chunk_key
    where withheld.is_certain
    qualify row_number() over (
        partition by question_key, chunks.text_hash
        order by is_extra, is_elsewhere, withheld.chunk_key
    ) = 1
),

members as (
    select
        question_key,
        chunk_key,
        if(is_extra, 'extra positive', 'positive') as role,
        row_number() over (partition by question_key order by is_extra, is_elsewhere, chunk_key)
            as rank
    from answers
    union all by name
    select
        question_key,
        chunk_key,
        'negative' as role,
        rank,
        axis
    from negatives
    where is_kept
),

laid_out as (
    select
        members.*,
        chunks.chunk_id,
        chunks.text_hash,
        -- A user's own chunks stay as they are.
        if(chunks.is_users, '', shipped.header) as header,
        shipped.has_spaces and chunks.has_table and not chunks.is_users as has_spaces,
        chunks.split
    from members
    inner join shipped using (question_key)
    inner join chunks using (chunk_key)
),

-- With no header, two chunks of one text are one document to a trainer, so they share a key. In a
-- held-out split each keeps its own, because the benchmark's corpus lists both.
identified as (
    select
        * exclude (text_hash, split),
        if(header = '' and split = 'train', text_hash, null) as shared_hash,
        coalesce(cast(shared_hash as varchar), chunk_id) as text_id
    from laid_out
)

select
    * exclude (text_id),
    {{ layout_key('text_id', 'header', 'has_spaces') }} as document_key
from identified
