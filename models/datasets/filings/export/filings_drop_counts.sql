-- One row per stage and reason of the filings dataset, with how many things it left out.
{{ drop_count_rows(ref('filings_drops')) }}
