models:
  - name: qa_restatements
    description: >
      One row per question and unit that gives one of its figures at another precision: the table
      says "8,015" (thousands) and the prose "$8.0 million", and only one of them is the evidence.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id, unit_id]}
    columns:
      - name: role
        description: >
          `holds_answer`, or `may_hold_answer` if the rounded amount has only two digits.

unit_tests:
  - name: qa_rounded_amounts_meet_their_figures_both_ways
    model: qa_restatements
    given:
      - input: ref('qa_questions')
        rows:
          - {row_id: exact, page_id: p}
          - {row_id: rounded, page_id: p}
          - {row_id: year, page_id: p}
      - input: ref('stg_finqa__questions')
        rows:
          - {row_id: exact, operands: "[8015, 1235173, 828]", answer: "12%"}
      - input: ref('qa_tatqa_clues')
        rows:
          - {row_id: rounded, figure: 1235.2, is_optional: false}
          - {row_id: year, figure: 2019, is_optional: false}
      - input: ref('qa_units')
        rows:
          - {unit_id: 1, page_id: p, kind: text, text: It rose to $8.0 million.}
          - {unit_id: 2, page_id: p, kind: text, text: "Sales were $1,235.2 million."}
          - {unit_id: 3, page_id: p, kind: text, text: $8.1 million or $1 billion or $12 million}
          - {unit_id: 4, page_id: p, kind: text, text: Debt was $2.0 billion.}
          - {unit_id: 5, page_id: p, kind: table, figures: "[1235173]"}
    expect:
      rows:
        - {row_id: exact, unit_id: 1, role: may_hold_answer}
        - {row_id: exact, unit_id: 2, role: holds_answer}
        - {row_id: rounded, unit_id: 2, role: holds_answer}
        - {row_id: rounded, unit_id: 5, role: holds_answer}
