models:
  - name: xbrl_slice_candidates
    description: >
      One row per candidate that shows a question's line and period for the total, or another slice.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id, page_id], sample_by: question_id}
