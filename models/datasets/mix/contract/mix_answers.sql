-- One row per row of the mix and shipped document that answers it, or may.
with

answers as ({{ of_producers('answers', {'row_key': 'varchar', 'document_key': 'bigint'}) }}),

shipped as (
    select * from {{ ref('mix_blend') }}
    where is_kept
),

texts as not materialized (select * from {{ ref('mix_texts') }}),

own as (
    select
        shipped.row_id,
        {{ mix_key('answers.document_key') }} as document_key
    from answers
    inner join shipped using (producer)
    where answers.row_key = shipped.producer_row_key
),

-- No producer knows another's documents, and a company's prose may quote its figures. So any of the
-- company's documents may answer, from each producer that the row's kind names.
foreign_producers as (
    select
        kind,
        unnest(string_split(answered_by, '|')) as producer
    from {{ ref('mix_kinds') }}
),

all_answers as (
    select * from own
    semi join texts using (document_key)
    union all
    select
        shipped.row_id,
        texts.document_key
    from shipped
    inner join foreign_producers using (kind)
    inner join texts on foreign_producers.producer = texts.producer and shipped.cik = texts.cik
)

-- The mix has no held-out split, and so no qrels.
select
    'default' as config,
    row_id as row_key,
    document_key,
    false as is_certain
from all_answers
