seeds:
  - name: financebench_company_years
    description: One row per company and fiscal year that FinanceBench asks about.
