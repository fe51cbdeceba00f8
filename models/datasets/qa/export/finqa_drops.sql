-- One row per FinQA record, gold, negative or question left out, with the reason.
{{ qa_drops('finqa') }}
