models:
  - name: qa_tatqa_inferences
    description: One row per clue, with the unit that fits it best.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id, clue]}
    columns:
      - name: role
        description: >
          `gold`, `header` or `unsure`.

unit_tests:
  - name: tatqa_recurring_figure_goes_with_its_partner_or_is_unsure
    model: qa_tatqa_inferences
    given:
      - input: ref('qa_tatqa_clues')
        rows:
          - {row_id: change, clue: 1, is_optional: false}
          - {row_id: change, clue: 2, is_optional: false}
          - {row_id: change, clue: 3, is_optional: true}
          - {row_id: tie, clue: 1, is_optional: false}
          - {row_id: absent, clue: 1, is_optional: false}
      - input: ref('qa_tatqa_matches')
        rows:
          - {row_id: change, clue: 1, unit_id: 1, is_in_scope: true}
          - {row_id: change, clue: 1, unit_id: 2, is_in_scope: true}
          - {row_id: change, clue: 2, unit_id: 2, is_in_scope: true}
          - {row_id: tie, clue: 1, unit_id: 1, is_in_scope: true}
          - {row_id: tie, clue: 1, unit_id: 2, is_in_scope: true}
          - {row_id: absent, clue: 1, unit_id: 3, is_in_scope: false}
    expect:
      rows:
        - {row_id: change, clue: 1, unit_id: 2, role: gold}
        - {row_id: change, clue: 2, unit_id: 2, role: gold}
        - {row_id: tie, clue: 1, unit_id: 1, role: unsure}
        - {row_id: absent, clue: 1, unit_id: null, role: unsure}
