-- One row per distinct text that ships. An amendment can repeat a passage of its 10-K.
{{ config(materialized='view') }}

select
    'default' as config,
    document_key,
    text,
    min(cik) as cik
from {{ ref('item_documents') }}
group by all
