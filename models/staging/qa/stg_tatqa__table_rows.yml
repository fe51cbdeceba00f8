models:
  - name: stg_tatqa__table_rows
    description: >
      One row per row of a TAT-QA table that is not blank: a header, a section's title, or data.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, number]}
    columns:
      - name: role
        description: >
          `header`, `section` (a label with no values) or `data`.

unit_tests:
  - name: tatqa_rows_are_headers_sections_or_data
    model: stg_tatqa__table_rows
    given:
      - input: ref('stg_tatqa__questions')
        rows:
          - page_id: stacked
            table_rows: >-
              [["Year", "2019", "2018"], ["", "£000", "£000"], ["Assets", "", ""], ["", "", ""],
              ["Cash", "$(1,496.5)", "—"], ["", "7", "8"], ["Year", "2017", "2016"]]
          - {page_id: words, table_rows: "[[Name, Office], [Lee, Chair]]"}
    expect:
      rows:
        - {page_id: stacked, number: 0, role: header}
        - {page_id: stacked, number: 1, role: header}
        - {page_id: stacked, number: 2, role: section}
        - {page_id: stacked, number: 4, role: data}
        - {page_id: stacked, number: 5, role: data}
        - {page_id: stacked, number: 6, role: header}
        - {page_id: words, number: 0, role: header}
        - {page_id: words, number: 1, role: data}
