models:
  - name: tenk_filings
    description: One row per parsed 10-K.
    columns:
      - name: filing_id
        description: Derived from the filing's text, and so the same however the file was saved.
        data_tests: [unique]
      - name: source_file
        description: The file's path within the folder given, or its name in the download cache.
      - name: checksum
        description: The SHA-256 of the file.
      - name: adsh
        description: The accession number, or null if the file does not give it.
      - name: cik
        description: The filer, or null if the file does not give it.
      - name: company
        description: The filer's name, as the best source writes it.
      - name: fiscal_year
        description: The year that the filing reports on.
      - name: form
        description: 10-K, 10-K/A and so on, or null if the file does not say.
      - name: section_count
        description: Its rows in `tenk_sections`.
