-- One row per TAT-QA record, gold, negative or question left out, with the reason.
{{ qa_drops('tatqa') }}
