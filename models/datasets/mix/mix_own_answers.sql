-- One row per row of the mix and document of its own producer that answers it, or may.
with

answers as ({{ of_producers('answers', {'row_key': 'varchar', 'document_key': 'bigint'}) }}),

shipped as (
    select * from {{ ref('mix_blend') }}
    where is_kept
)

select
    shipped.row_id,
    {{ mix_key('answers.document_key') }} as document_key
from answers
inner join shipped using (producer)
where answers.row_key = shipped.producer_row_key
