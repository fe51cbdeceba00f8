models:
  - name: xbrl_statement_candidates
    description: One row per other statement of a question's company, period and slice.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id, page_id], sample_by: question_id}
