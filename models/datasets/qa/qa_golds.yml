models:
  - name: qa_golds
    description: One row per gold, which is a unit that answers a question.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id, unit_id]}
    columns:
      - name: reason
        description: The first rule that it fails, or null.

unit_tests:
  - name: qa_junk_and_repeated_golds_are_dropped
    model: qa_golds
    given:
      - input: ref('qa_evidence')
        rows:
          - {row_id: a, unit_id: 1, role: gold}
          - {row_id: a, unit_id: 2, role: gold}
          - {row_id: a, unit_id: 3, role: gold}
      - input: ref('qa_units')
        rows:
          - {unit_id: 1, text_id: 1}
          - {unit_id: 2, text_id: 1}
          - {unit_id: 3, text_id: 3, is_fragment: true}
    expect:
      rows:
        - {unit_id: 1, reason: null}
        - {unit_id: 2, reason: repeated_gold}
        - {unit_id: 3, reason: junk_gold}
