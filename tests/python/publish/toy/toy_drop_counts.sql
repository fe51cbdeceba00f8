-- One row per stage and reason of the toy, with how many things it left out.
{{ drop_count_rows(ref('toy_drops')) }}
