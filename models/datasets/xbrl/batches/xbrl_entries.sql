-- One row per row or n-tuple to put in a batch, with a flag for each rule that can drop an n-tuple.
{{ config(materialized='view') }}
{{ batch_entries(ref('xbrl_row_keys'), ref('xbrl_answer_tokens')) }}
