models:
  - name: xbrl_queries
    description: One row per asked fact that has an unambiguous phrase, with its query.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id]}
