models:
  - name: xbrl_questions
    description: >
      One row per sampled fact, with its query and a flag for each rule that can drop it.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id]}
