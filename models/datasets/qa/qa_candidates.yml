models:
  - name: qa_candidates
    description: >
      One row per candidate negative, which is any unit of a question's page that is not its gold.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id, unit_id]}
    columns:
      - name: reason
        description: The first rule that it fails, or null.
      - name: passes_published_rules
        description: Whether the published dataset's rules alone would keep it.

unit_tests:
  - name: qa_candidates_meet_the_published_rules_in_order
    model: qa_candidates
    given:
      - input: ref('qa_questions')
        rows:
          - {row_id: a, split: train, page_id: p}
          # These two have no page, so they bring golds and no candidates.
          - {row_id: sibling, split: train}
          - {row_id: held_out, split: test}
      - input: ref('qa_evidence')
        rows:
          - {row_id: a, unit_id: 1, role: gold}
          - {row_id: a, unit_id: 7, role: holds_answer}
          - {row_id: sibling, unit_id: 3, role: gold}
          - {row_id: sibling, unit_id: 4, role: gold}
          - {row_id: sibling, unit_id: 10, role: gold}
          - {row_id: held_out, unit_id: 8, role: gold}
      - input: ref('qa_units')
        rows:
          - {unit_id: 1, page_id: p, page: p, unit: text_1, text_id: 1}
          - {unit_id: 2, page_id: p, page: p, unit: text_2, text_id: 2, is_filler: true}
          - {unit_id: 3, page_id: p, page: p, unit: text_3, text_id: 1}
          - {unit_id: 4, page_id: p, page: p, unit: text_4, text_id: 4}
          - {unit_id: 5, page_id: p, page: p, unit: text_5, text_id: 5}
          - {unit_id: 6, page_id: p, page: p, unit: text_6, text_id: 6, is_fragment: true}
          - {unit_id: 7, page_id: p, page: p, unit: text_7, text_id: 7}
          - {unit_id: 8, page_id: p, page: p, unit: text_8, text_id: 8}
          - {unit_id: 9, page_id: p, page: p, unit: text_9, text_id: 8}
          - {unit_id: 10, page_id: q, page: q, unit: text_8, text_id: 5}
    expect:
      rows:
        - {unit_id: 2, reason: filler, passes_published_rules: false}
        - {unit_id: 3, reason: own_gold_copy, passes_published_rules: false}
        - {unit_id: 4, reason: sibling_gold, passes_published_rules: false}
        - {unit_id: 5, reason: cross_page_gold, passes_published_rules: false}
        - {unit_id: 6, reason: fragment, passes_published_rules: true}
        - {unit_id: 7, reason: holds_answer, passes_published_rules: true}
        - {unit_id: 8, reason: null, passes_published_rules: true}
        - {unit_id: 9, reason: repeated_negative, passes_published_rules: true}
