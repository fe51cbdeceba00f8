models:
  - name: tatqa_funnel
    description: One row per stage of the TAT-QA dataset.
    data_tests:
      - balances
