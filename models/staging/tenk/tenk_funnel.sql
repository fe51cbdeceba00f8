-- One row per stage from the choice of 10-Ks to parsed filings.
{{ funnel_rows(ref('tenk_drops'), [
    ('download', 'input', ref('tenk_downloads'), ref('tenk_downloads') ~ ' where path is not null'),
    ('parse', 'input', ref('tenk_documents'), ref('tenk_filings')),
]) }}
