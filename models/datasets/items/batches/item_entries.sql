-- One row per row or n-tuple to put in a batch, with a flag for each rule that can drop an n-tuple.
-- A passage has no one line that answers, so a token limit drops none.
{{ config(materialized='view') }}
{{ batch_entries(ref('item_row_keys')) }}
