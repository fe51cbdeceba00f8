-- One row per stage and reason of the Item dataset, with how many things it left out.
{{ drop_count_rows(ref('items_drops')) }}
