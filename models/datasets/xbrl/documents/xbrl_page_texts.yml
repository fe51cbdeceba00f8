models:
  - name: xbrl_page_texts
    description: One row per candidate page, with its header and lines as text.
    data_tests:
      - unique_key:
          arguments: {columns: [header]}
