models:
  - name: tenk_sections
    description: >
      One row per stretch of one Item under one heading, before any section is rejected. The
      columns from `filing_id` to `form` are those of `tenk_filings`.
    data_tests:
      - unique_key:
          arguments: {columns: [filing_id, position]}
    columns:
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
