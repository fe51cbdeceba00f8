models:
  - name: finqa_companies
    description: One row per company that FinQA asks about, with its questions in each split.
    columns:
      - name: company
        description: The ticker.
      - name: is_shared
        description: Whether train asks about it, and dev or test too.
