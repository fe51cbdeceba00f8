models:
  - name: finqa_companies
    description: One row per company that FinQA asks about, with its questions in each split.
    data_tests:
      - unique_key:
          arguments: {columns: [company]}
    columns:
      - name: company
        description: The ticker.
      - name: is_shared
        description: Whether train asks about it, and dev or test too.
