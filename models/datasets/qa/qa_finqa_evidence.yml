models:
  - name: qa_finqa_evidence
    description: >
      One row per unit that a FinQA question marks as its gold (evidence), or that holds the answer
      without being marked.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id, unit_id, role]}
    columns:
      - name: role
        description: >
          `gold`, `holds_answer`, or `unknown_gold` with no unit.

unit_tests:
  - name: finqa_gold_indices_resolve_and_restatements_are_found
    model: qa_finqa_evidence
    given:
      - input: ref('qa_questions')
        rows:
          - {source: finqa, origin: a}
          - {source: finqa, origin: b}
      - input: ref('stg_finqa__questions')
        rows:
          - {origin: a, row_id: a, page_id: p, gold_names: "[text_-1]", sentences: "[x, y, z]",
             operands: "[2019, 25]", answer: "20%"}
          - {origin: b, row_id: b, page_id: p, gold_names: "[text_3]", sentences: "[x, y, z]",
             operands: "[25, 935.8]", answer: "27.9"}
      - input: ref('qa_units')
        rows:
          - {unit_id: 1, page_id: p, kind: text, number: 0, figures: "[25, 2019]"}
          - {unit_id: 2, page_id: p, kind: text, number: 1, figures: "[2019, 20, 27.9]"}
          - {unit_id: 3, page_id: p, kind: text, number: 2, figures: "[935.8]"}
    expect:
      rows:
        - {row_id: a, unit_id: 3, role: gold}
        - {row_id: a, unit_id: 1, role: holds_answer}
        - {row_id: b, unit_id: null, role: unknown_gold}
        - {row_id: b, unit_id: 2, role: holds_answer}
        - {row_id: b, unit_id: 3, role: holds_answer}
