models:
  - name: xbrl_question_facts
    description: >
      One row per sampled fact, in DERA's own terms, under the id that its rows are published with.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id]}
