-- One row per query, with its positives and its hard negatives. It is a view, because a chunk
-- stands in many rows.
{{ config(materialized='view') }}

select * exclude (config) from ({{ triplets('filing', has_extra_positives=true) }})
