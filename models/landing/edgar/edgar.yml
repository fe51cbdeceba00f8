models:
  - name: tenk_index
    description: >
      One row per row of sub.txt in the quarters that `tenk` or `tenq` names, with DERA's column
      names. An input that names local files has none.
    columns:
      - name: input
        description: The var that names the quarter, tenk or tenq.
      - name: is_asked
        description: Whether the var `companies` stands for the filer, or is not set.
      - name: error
        description: Why the row could not be read. Only its `adsh` is then known.

  - name: tenk_choices
    description: One row per filing to download. These are the latest originals of each company.

  - name: tenk_downloads
    description: One row per chosen filing.
    columns:
      - name: input
        description: The var that asked for it, tenk or tenq.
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
      - name: fiscal_period
        description: DERA's `fp`, such as FY or Q2.
      - name: sic
        description: The code of the filer's industry.
      - name: form
        description: 10-K or 10-Q.
      - name: error
        description: Why the download failed. The next build tries it again.

unit_tests:
  - name: chooses_the_latest_original_of_each_company
    model: tenk_choices
    overrides:
      vars: {tenk_limit: 10, seed: 0, filing_years: 1}
    given:
      - input: ref('tenk_index')
        rows:
          - {input: tenk, is_asked: true, adsh: latest, cik: 1, form: 10-K, period: 2024-12-31, accepted: 2025-03-01, fy: 2024}
          - {input: tenk, is_asked: true, adsh: catch-up, cik: 1, form: 10-K, period: 2023-12-31, accepted: 2025-03-02}
          - {input: tenk, is_asked: true, adsh: amended, cik: 1, form: 10-K/A, period: 2024-12-31, accepted: 2025-04-01}
          - {input: tenk, is_asked: true, adsh: quarterly, cik: 2, form: 10-Q, period: 2025-03-31, accepted: 2025-05-01}
          - {input: tenk, is_asked: true, adsh: no-year, cik: 3, form: 10-K, period: 2024-06-30, accepted: 2025-01-02}
          - {input: tenk, is_asked: false, adsh: unasked, cik: 4, form: 10-K}
          - {adsh: garbled, error: unreadable}
    expect:
      rows:
        - {adsh: latest, fiscal_year: 2024, error: null}
        - {adsh: no-year, fiscal_year: 2024, error: null}
        - {adsh: garbled, fiscal_year: null, error: unreadable}

  - name: limits_companies_not_filings
    model: tenk_choices
    overrides:
      vars: {tenk_limit: 2, seed: 0, filing_years: 1}
    given:
      - input: ref('tenk_index')
        rows:
          - {input: tenk, is_asked: true, adsh: a, cik: 1, form: 10-K}
          - {input: tenk, is_asked: true, adsh: b, cik: 1, form: 10-K}
          - {input: tenk, is_asked: true, adsh: c, cik: 2, form: 10-K}
          - {input: tenk, is_asked: true, adsh: d, cik: 3, form: 10-K}
    expect:
      rows:
        - {cik: 1}
        - {cik: 2}

  - name: takes_several_years_of_10ks_and_three_10qs_for_each
    model: tenk_choices
    overrides:
      vars: {tenk_limit: 1, seed: 0, filing_years: 2}
    given:
      - input: ref('tenk_index')
        format: sql
        rows: |
          select
              input, concat(input, '-', age) as adsh, 1 as cik, 'Acme' as name, 1 as sic,
              if(input = 'tenk', '10-K', '10-Q') as form, date '2025-01-01' - age::int as period,
              2024 as fy, 'FY' as fp, null as accepted, null as instance, null as error,
              true as is_asked
          from range(7) as ages (age), unnest(['tenk', 'tenq']) as inputs (input)
    expect:
      format: csv
      rows: |
        adsh
        tenk-0
        tenk-1
        tenq-0
        tenq-1
        tenq-2
        tenq-3
        tenq-4
        tenq-5
