-- One row per stage and reason of the TAT-QA dataset, with how many things it left out.
{{ drop_count_rows(ref('tatqa_drops')) }}
