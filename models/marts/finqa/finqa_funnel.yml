models:
  - name: finqa_funnel
    description: One row per stage of the FinQA dataset.
    data_tests:
      - balances
