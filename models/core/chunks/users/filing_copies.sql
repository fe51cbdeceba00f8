-- One row per file that holds a kept filing, since a user's chunks can name any copy of it.
{{ config(materialized='view') }}

with

files as (select * from {{ ref('tenk_files') }})

select
    copies.source_file,
    copies.adsh,
    kept.landed_path
from files as copies
inner join files as kept on copies.filing_id = kept.filing_id
where copies.is_parsed and kept.is_kept
