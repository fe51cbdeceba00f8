models:
  - name: xbrl_funnel
    description: One row per stage of the XBRL dataset.
    data_tests: [balances]
