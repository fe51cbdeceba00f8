models:
  - name: tenk_drops
    description: One row per 10-K that could not be downloaded or that gives no sections.

  - name: tenk_funnel
    description: One row per stage from the choice of 10-Ks to parsed filings.
    data_tests: [balances]

unit_tests:
  - name: names_the_cause_of_each_lost_10k
    model: tenk_drops
    given:
      - input: ref('tenk_downloads')
        rows:
          - {adsh: 0-1, company: Gone, error: The SEC answered 404.}
          - {adsh: 0-2, company: Here, path: /cache/tenk/0-2.htm.gz}
      - input: ref('tenk_files')
        rows:
          - {source_file: 0-2.htm.gz, is_kept: true}
          - {source_file: copy.htm, is_duplicate: true, first_copy: 0-2.htm.gz}
          - {source_file: deep.htm, failure: over_limit, failure_detail: Too deep.}
    expect:
      rows:
        - {reason: download_failed, subject: 0-1 Gone, detail: The SEC answered 404.}
        - {reason: duplicate_filing, subject: copy.htm, detail: The same filing as 0-2.htm.gz.}
        - {reason: over_limit, subject: deep.htm, detail: Too deep.}
