models:
  - name: tenk_sections
    description: One row per stretch of one Item under one heading, before any section is rejected.
    data_tests:
      - unique_key:
          arguments: {columns: [filing_id, position]}
    columns:
      - name: filing_id
        description: The filing's key in `tenk_filings`.
      - name: source_file
        description: The path within the folder given, or the name in the download cache.
      - name: adsh
        description: The accession number, where it is known.
      - name: cik
        description: The filer's number at the SEC, where it is known.
      - name: company
        description: The filer's name.
      - name: fiscal_year
        description: The year that the filing reports on.
      - name: form
        description: 10-K, or a variant of it.
      - name: item
        description: 1, 1A, 7 and so on, as in the seed `tenk_items`.
      - name: position
        description: The section's place in the whole filing, from 0.
      - name: heading
        description: Null before the Item's first heading.
      - name: level
        description: >
          The heading's depth in the Item's outline, from 1. Its parent is the nearest heading
          before it with a lower level. Null where the heading is.
      - name: body
        description: >
          Paragraphs with a blank line between them; a bullet is one, and opens with "• ". Empty
          under a heading that has only a sub-heading or a table below it.

  - name: tenk_landed_sections
    description: One row per section of each file that is kept, by `checksum` and `position`.
