-- One row per stage of the TAT-QA dataset.
{{ qa_funnel('tatqa') }}
