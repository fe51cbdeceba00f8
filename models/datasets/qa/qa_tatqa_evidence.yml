models:
  - name: qa_tatqa_evidence
    description: >
      One row per unit that is a TAT-QA question's gold or may help to answer it. A row with no unit
      says why the question's evidence cannot be used.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id, unit_id, role]}
    columns:
      - name: role
        description: >
          `gold`, `holds_answer`, `may_hold_answer` or `related_paragraph`; with no unit,
          `unsure_evidence` or `header_only`.

unit_tests:
  - name: tatqa_mappings_outrank_inference
    model: qa_tatqa_evidence
    given:
      - input: ref('qa_questions')
        rows:
          - {source: tatqa, origin: a}
          - {source: tatqa, origin: b}
          - {source: tatqa, origin: c}
      - input: ref('stg_tatqa__questions')
        rows:
          - {origin: a, row_id: mapped, page_id: p, mapped_units: "[table_0, table_1]"}
          - {origin: b, row_id: header, page_id: p, mapped_units: "[table_0]"}
          - {origin: c, row_id: partly, page_id: p, mapped_units: "[]"}
      - input: ref('qa_units')
        rows:
          - {unit_id: 1, page_id: p, unit: table_1}
      - input: ref('stg_tatqa__table_rows')
        rows:
          - {page_id: p, number: 0, role: header}
      - input: ref('qa_tatqa_matches')
        rows:
          - {row_id: mapped, unit_id: 3, is_telling: true}
          - {row_id: mapped, unit_id: 4, is_telling: false}
      - input: ref('qa_tatqa_inferences')
        rows:
          - {row_id: mapped, unit_id: 2, role: gold}
          - {row_id: partly, unit_id: 1, role: gold}
          - {row_id: partly, role: unsure}
    expect:
      rows:
        - {row_id: mapped, unit_id: 1, role: gold}
        - {row_id: mapped, unit_id: 3, role: holds_answer}
        - {row_id: mapped, unit_id: 4, role: may_hold_answer}
        - {row_id: header, unit_id: null, role: header_only}
        - {row_id: partly, unit_id: null, role: unsure_evidence}
