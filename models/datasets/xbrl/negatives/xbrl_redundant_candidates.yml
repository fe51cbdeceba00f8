models:
  - name: xbrl_redundant_candidates
    description: >
      One row per candidate that shares too many value lines with the positive or an earlier
      candidate.
    data_tests:
      - unique_key:
          arguments: {columns: [config, question_id, turn]}
