-- One row per row or n-tuple to put in a batch, with a flag for each rule that can drop an n-tuple.
-- The n-tuples of `hn8` would be those of `full`.
{{ config(materialized='view') }}
{{ batch_entries(ref('qa_row_keys'), ref('qa_answer_tokens'), ntuple_rows="config != 'hn8'") }}
