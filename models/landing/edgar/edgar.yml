models:
  - name: tenk_index
    description: >
      One row per row of sub.txt in the quarters that `tenk` names, with DERA's column names.
      Empty when `tenk` names local files.
    columns:
      - name: error
        description: Why the row could not be read. Only its `adsh` is then known.

  - name: tenk_choices
    description: One row per 10-K to download, the latest original of each company.
    columns:
      - name: cik
        description: The filer.
        data_tests: [unique]

  - name: tenk_downloads
    description: One row per chosen 10-K. Empty when `tenk` names local files.
    columns:
      - name: path
        description: The absolute path of the gzipped primary document, or null if it failed.
      - name: adsh
        description: The accession number.
      - name: cik
        description: The filer.
      - name: company
        description: The filer's name in DERA.
      - name: fiscal_year
        description: DERA's `fy`, or else the year of the balance sheet date.
      - name: form
        description: Always 10-K.
      - name: error
        description: Why the download failed. The next build tries it again.

unit_tests:
  - name: chooses_the_latest_original_of_each_company
    model: tenk_choices
    overrides:
      vars: {tenk_limit: 10, seed: 0}
    given:
      - input: ref('tenk_index')
        rows:
          - {adsh: latest, cik: 1, form: 10-K, period: 2024-12-31, accepted: 2025-03-01, fy: 2024}
          - {adsh: catch-up, cik: 1, form: 10-K, period: 2023-12-31, accepted: 2025-03-02}
          - {adsh: amended, cik: 1, form: 10-K/A, period: 2024-12-31, accepted: 2025-04-01}
          - {adsh: quarterly, cik: 2, form: 10-Q, period: 2025-03-31, accepted: 2025-05-01}
          - {adsh: no-year, cik: 3, form: 10-K, period: 2024-06-30, accepted: 2025-01-02}
          - {adsh: garbled, error: unreadable}
    expect:
      rows:
        - {adsh: latest, fiscal_year: 2024, error: null}
        - {adsh: no-year, fiscal_year: 2024, error: null}
        - {adsh: garbled, fiscal_year: null, error: unreadable}

  - name: limits_companies_not_filings
    model: tenk_choices
    overrides:
      vars: {tenk_limit: 2, seed: 0}
    given:
      - input: ref('tenk_index')
        rows:
          - {adsh: a, cik: 1, form: 10-K}
          - {adsh: b, cik: 1, form: 10-K}
          - {adsh: c, cik: 2, form: 10-K}
          - {adsh: d, cik: 3, form: 10-K}
    expect:
      rows:
        - {cik: 1}
        - {cik: 2}
