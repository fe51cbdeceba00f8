models:
  - name: stg_tatqa__units
    description: One row per paragraph or data row of a TAT-QA page.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, kind, number]}
    columns:
      - name: content
        description: The text without headers, which is where an answer is looked for.

unit_tests:
  - name: tatqa_section_runs_through_its_total
    model: stg_tatqa__units
    given:
      - input: ref('stg_tatqa__questions')
        rows: []
      - input: ref('stg_tatqa__columns')
        rows:
          - {page_id: p, number: 0, caption: USD, headers: "[2019, 2018]"}
      - input: ref('stg_tatqa__table_rows')
        rows:
          - {page_id: p, number: 1, role: section, label: Assets, cells: '["", ""]'}
          - {page_id: p, number: 2, role: data, label: Cash, cells: '[5, ""]'}
          - {page_id: p, number: 3, role: data, label: "", cells: '[9, ""]'}
          - {page_id: p, number: 4, role: data, label: Debt, cells: '["", 2]'}
    expect:
      rows:
        - {number: 2, text: "USD Assets: the Cash of 2019 is 5 ;"}
        - {number: 3, text: "USD Assets: the total of 2019 is 9 ;"}
        - {number: 4, text: "USD: the Debt of 2018 is 2 ;"}
