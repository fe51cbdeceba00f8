models:
  - name: xbrl_page_lines
    description: >
      One row per candidate page, with its header and its lines in order, as text and as the lists
      of numbers that documents are chosen on.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id]}
