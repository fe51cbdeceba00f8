-- One row per row of the mix and shipped document that answers it, or may.
with

shipped as (
    select * from {{ ref('mix_blend') }}
    where is_kept
),

texts as not materialized (select * from {{ ref('mix_texts') }}),

answers as (
    select * from {{ ref('mix_own_answers') }}
    semi join texts using (document_key)
    union all
    -- No producer knows another's documents, and a company's prose may quote its figures. So any of
    -- the company's documents from another producer may answer.
    select
        shipped.row_id,
        texts.document_key
    from shipped
    inner join texts on shipped.cik = texts.cik and shipped.producer != texts.producer
)

-- The mix has no held-out split, and so no qrels.
select
    'default' as config,
    row_id as row_key,
    document_key,
    false as is_certain
from answers
