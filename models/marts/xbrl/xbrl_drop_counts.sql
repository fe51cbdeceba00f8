-- One row per stage and reason of the XBRL dataset, with how many things it left out.
{{ drop_count_rows(ref('xbrl_drops')) }}
