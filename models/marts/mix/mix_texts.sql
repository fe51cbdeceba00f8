-- One row per document of the mix, as text.
{{ config(materialized='view') }}

with

xbrl as ({{ if_built(ref('mix_xbrl_documents'), {'document_key': 'bigint', 'text': 'varchar'}) }}),

items as ({{ if_built(ref('item_triplets'), {
    'row_id': 'varchar', 'document': 'varchar', 'hard_negatives': 'varchar[]',
}) }})

select * from xbrl
union all
select distinct
    unnest([blend.positive] || blend.negatives) as document_key,
    unnest([items.document] || items.hard_negatives) as text
from {{ ref('mix_blend') }} as blend
inner join items using (row_id)
where blend.is_kept
