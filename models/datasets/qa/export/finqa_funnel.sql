-- One row per stage of the FinQA dataset.
{{ qa_funnel('finqa') }}
