-- One row per stage from files to parsed filings.
{{ funnel_rows(ref('tenk_drops'), [
    ('parse', 'input', ref('tenk_documents'), ref('tenk_filings')),
]) }}
