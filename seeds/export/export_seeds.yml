seeds:
  - name: benchmark_periods
    description: >
      One row per outside benchmark, with the fiscal years that it asks about. FinQA's are from its
      paper, and FinanceBench's from its documents' names. TAT-QA's pages carry no date: most are
      from reports for 2019, whose tables go back two years.

  - name: export_drop_reasons
    description: One row per reason that a format gives in `drops`, explained.
