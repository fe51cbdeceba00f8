-- One row per stage and reason of the FinQA dataset, with how many things it left out.
{{ drop_count_rows(ref('finqa_drops')) }}
