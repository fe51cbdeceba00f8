models:
  - name: xbrl_rows
    description: One row per question in a config, with a flag for each rule that can drop it.
    data_tests:
      - unique_key:
          arguments: {columns: [config, question_id]}
