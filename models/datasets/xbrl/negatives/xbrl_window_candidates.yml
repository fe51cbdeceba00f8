models:
  - name: xbrl_window_candidates
    description: >
      One row per candidate window of a question's own page: a full one, clear of the answer line,
      around a line that could be mistaken for it.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id, preference], sample_by: question_id}
