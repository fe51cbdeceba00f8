models:
  - name: document_drops
    description: >
      One row per file of `tenk` or `tenq` that could not be downloaded or is not kept. The stages
      of `tenq` end in _10q.

  - name: document_funnel
    description: One row per stage from the choice of 10-Ks and 10-Qs to parsed filings.
    data_tests: [balances]

  - name: tenk_drops
    description: One row per file of `tenk` that could not be downloaded or that gives no sections.

  - name: tenk_funnel
    description: One row per stage from the choice of 10-Ks to parsed filings.

unit_tests:
  - name: names_the_cause_of_each_lost_filing
    model: document_drops
    given:
      - input: ref('tenk_downloads')
        rows:
          - {input: tenk, adsh: 0-1, company: Gone, error: The SEC answered 404.}
          - {input: tenk, adsh: 0-2, company: Here, path: /cache/tenk/0-2.htm.gz}
      - input: ref('tenk_files')
        rows:
          - {input: tenk, source_file: 0-2.htm.gz, is_kept: true}
          - {input: tenk, source_file: copy.htm, is_duplicate: true, first_copy: 0-2.htm.gz}
          - {input: tenk, source_file: deep.htm, failure: over_limit, failure_detail: Too deep.}
          - {input: tenq, source_file: year.htm, is_other_form: true, form: 10-K}
    expect:
      rows:
        - {reason: download_failed, subject: 0-1 Gone, detail: The SEC answered 404.}
        - {reason: duplicate_filing, subject: copy.htm, detail: The same filing as 0-2.htm.gz.}
        - {reason: over_limit, subject: deep.htm, detail: Too deep.}
        - {reason: not_a_10q, subject: year.htm, detail: The form is 10-K.}
