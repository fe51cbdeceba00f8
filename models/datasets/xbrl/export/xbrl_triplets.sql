-- One row per query in a config. It is a view, so that each page is stored once.
{{ config(materialized='view') }}
{{ triplets('xbrl') }}
