-- One row per stage and reason of the mix, with how many things it left out.
{{ drop_count_rows(ref('mix_drops')) }}
