models:
  - name: qa_rows
    description: >
      One row per question, with the keys of its golds and negatives, and the reason if it is
      dropped.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id]}
    columns:
      - name: reason
        description: The first rule that it fails, or null.

unit_tests:
  - name: qa_rows_need_golds_negatives_and_a_company_of_their_own
    model: qa_rows
    overrides: {vars: {qa_min_negatives: 1, qa_drop_shared_companies: true}}
    given:
      - input: ref('qa_questions')
        rows:
          - {row_id: kept, split: train, company: A}
          - {row_id: shared, split: train, company: B}
          - {row_id: short, split: test, company: B}
          - {row_id: junk, split: train}
          - {row_id: unsure, split: train}
      - input: ref('qa_evidence')
        rows:
          - {row_id: unsure, role: unsure_evidence}
      - input: ref('qa_golds')
        rows:
          - {row_id: kept, unit_id: 1}
          - {row_id: shared, unit_id: 1}
          - {row_id: short, unit_id: 1}
          - {row_id: junk, unit_id: 1, reason: junk_gold}
      - input: ref('qa_negatives')
        rows:
          - {row_id: kept, unit_id: 2}
          - {row_id: shared, unit_id: 2}
    expect:
      rows:
        - {row_id: kept, reason: null}
        - {row_id: shared, reason: shared_company}
        - {row_id: short, reason: too_few_negatives}
        - {row_id: junk, reason: only_junk_golds}
        - {row_id: unsure, reason: unsure_evidence}

  - name: a_wording_ignores_case_and_belongs_to_one_source
    model: qa_rows
    given:
      - input: ref('qa_questions')
        rows:
          - {source: finqa, row_id: a, query: Net revenue}
          - {source: finqa, row_id: b, query: net revenue}
          - {source: tatqa, row_id: c, query: net revenue}
      - {input: ref('qa_evidence'), rows: []}
      - {input: ref('qa_golds'), rows: []}
      - {input: ref('qa_negatives'), rows: []}
    expect:
      rows:
        - {row_id: a, query_id: "8178e662df46f26d"}
        - {row_id: b, query_id: "8178e662df46f26d"}
        - {row_id: c, query_id: "08331b4385ee5d0c"}
