-- One row per question offered to the mix, with keys of `rebuilt_texts` and what would answer it.
with

offered as (
    select * from {{ ref('rebuilt_section_rows') }}
    union all by name
    select * from {{ ref('rebuilt_table_rows') }}
)

select
    'default' as config,
    'train' as split,
    row_id as row_key,
    * rename (chance as shuffled, positive as document, negatives as hard_negatives)
from offered
