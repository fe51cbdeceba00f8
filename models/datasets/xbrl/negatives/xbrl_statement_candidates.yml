models:
  - name: xbrl_statement_candidates
    description: One row per other statement of a question's company, period and slice.
