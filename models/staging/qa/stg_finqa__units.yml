models:
  - name: stg_finqa__units
    description: One row per sentence or table row of a FinQA page.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, kind, number]}
    columns:
      - name: content
        description: The text without headers, which is where an answer is looked for.

unit_tests:
  - name: finqa_rows_are_worded_as_upstream
    model: stg_finqa__units
    given:
      - input: ref('stg_finqa__questions')
        rows:
          - {page_id: p, sentences: "[first, second]", table_rows: "[[fy, high, low], [sales, 5, 4]]"}
          - {page_id: q, problem: malformed, sentences: "[lost]"}
    expect:
      rows:
        - {kind: text, number: 0, text: first}
        - {kind: text, number: 1, text: second}
        - {kind: table, number: 0, text: fy the fy of high is high ; the fy of low is low ;}
        - {kind: table, number: 1, text: fy the sales of high is 5 ; the sales of low is 4 ;}
