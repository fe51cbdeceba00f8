-- One row per FinQA question, with its evidence and its negatives.
{{ qa_triplets('finqa') }}
