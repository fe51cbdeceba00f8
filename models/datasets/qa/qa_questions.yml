models:
  - name: qa_questions
    description: One row per question read from FinQA or TAT-QA.
    data_tests:
      - unique_key:
          arguments: {columns: [source, origin]}
    columns:
      - name: reason
        description: The first rule that it fails, or null.

unit_tests:
  - name: qa_held_out_questions_never_enter_train
    model: qa_questions
    given:
      - input: ref('stg_tatqa__questions')
        rows: []
      - input: ref('stg_finqa__questions')
        rows:
          - {origin: a, row_id: r1, split: train, page: p, query: Why}
          - {origin: b, row_id: r2, split: test, page: p, query: why}
          - {origin: c, row_id: r3, split: train, page: other, query: why}
          - {origin: d, row_id: r3, split: train, page: other, query: why}
          - {origin: e, split: train, problem: no table}
    expect:
      rows:
        - {origin: a, reason: held_out_question}
        - {origin: b, reason: null}
        - {origin: c, reason: null}
        - {origin: d, reason: duplicate_record}
        - {origin: e, reason: malformed_record}
