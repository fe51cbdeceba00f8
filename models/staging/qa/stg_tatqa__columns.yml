models:
  - name: stg_tatqa__columns
    description: >
      One row per run of header rows in a TAT-QA table, merged into one header for each column.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, number]}
    columns:
      - name: number
        description: The first row of the run.
      - name: caption
        description: What the run says of every column.

unit_tests:
  - name: tatqa_merged_headers_cover_their_columns
    model: stg_tatqa__columns
    given:
      - input: ref('stg_tatqa__table_rows')
        rows:
          - {page_id: p, number: 0, role: header, label: "", cells: '["", Actual, "", ""]'}
          - {page_id: p, number: 1, role: header, label: "", cells: '[2019, "", "", 2018]'}
          - {page_id: p, number: 2, role: header, label: "", cells: "[High, Low, High, Low]"}
          - {page_id: p, number: 3, role: data, label: Price, cells: "[4, 3, 2, 1]"}
          - {page_id: p, number: 4, role: header, label: "", cells: '[Budget, "", "", ""]'}
    expect:
      rows:
        - {number: 0, caption: Actual, headers: "[2019 High, 2019 Low, 2018 High, 2018 Low]"}
        - {number: 4, caption: Budget, headers: "[2019 High, 2019 Low, 2018 High, 2018 Low]"}
