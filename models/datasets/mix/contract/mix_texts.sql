-- One row per document of the mix, as text.
with

texts as ({{ of_producers('texts', {
    'document_key': 'bigint', 'text': 'varchar', 'cik': 'bigint',
}) }}),

shipped as (
    select unnest([document] || hard_negatives) as document_key from {{ ref('mix_published') }}
),

rekeyed as (select * replace ({{ mix_key('document_key') }} as document_key) from texts)

select
    'default' as config,
    rekeyed.*
from rekeyed
semi join shipped using (document_key)
