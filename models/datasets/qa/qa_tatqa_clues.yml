models:
  - name: qa_tatqa_clues
    description: >
      One row per clue of a TAT-QA question. Most TAT-QA records do not mark their evidence, so it
      is found by clues: the figures and phrases that the answer rests on.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id, clue]}
    columns:
      - name: is_optional
        description: Whether the question may ship although this clue is not on the page.

unit_tests:
  - name: tatqa_clues_leave_out_constants_and_prose
    model: qa_tatqa_clues
    given:
      - input: ref('qa_questions')
        rows:
          - {source: tatqa, origin: a}
          - {source: tatqa, origin: b}
          - {source: tatqa, origin: c}
      - input: ref('stg_tatqa__questions')
        rows:
          - {origin: a, row_id: average, answer_type: arithmetic, derivation: "(1,496.5 + 44)/2"}
          - {origin: b, row_id: count, answer_type: count, derivation: "Sales##Other"}
          - {origin: c, row_id: span, answer_type: span, derivation: row 6, answers: "[$7 million]"}
    expect:
      rows:
        - {row_id: average, figure: 1496.5, phrase: null}
        - {row_id: average, figure: 44, phrase: null}
        - {row_id: count, figure: null, phrase: " sales "}
        - {row_id: count, figure: null, phrase: " other "}
        - {row_id: span, figure: 7, phrase: " 7 million "}
