models:
  - name: xbrl_candidates
    description: >
      One row per candidate document of a question in a config, the positive among them, flagged
      where it shows the answer.
    data_tests:
      - unique_key:
          arguments: {columns: [config, question_id, axis_group, turn], sample_by: question_id}
