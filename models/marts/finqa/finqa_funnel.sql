-- One row per stage of the FinQA dataset.
{{ qa_funnel('finqa', ref('finqa_drops'), ref('finqa_triplets')) }}
