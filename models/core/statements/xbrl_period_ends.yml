models:
  - name: xbrl_period_ends
    description: One row per company and rounded date, with the true last day where that is known.
    data_tests:
      - unique_key:
          arguments: {columns: [company_id, ddate]}

unit_tests:
  - name: a_company_that_counts_in_weeks_gets_its_true_day_or_none
    model: xbrl_period_ends
    given:
      - input: ref('xbrl_filings')
        format: csv
        rows: |
          company_id,period,filed,instance
          1,2024-08-31,2024-10-15,mill-20240901_htm.xml
          2,2024-08-31,2024-10-15,dock-20240831_htm.xml
          3,2024-08-31,2024-10-15,kiln-20241015.xml
          4,2024-01-31,2024-03-15,barn-20240210x10q_htm.xml
      - input: ref('xbrl_columns')
        format: csv
        rows: |
          company_id,ddate
          1,2024-08-31
          1,2023-08-31
          2,2023-08-31
          3,2024-08-31
          4,2024-01-31
    expect:
      format: csv
      rows: |
        company_id,ddate,end_date
        1,2024-08-31,2024-09-01
        1,2023-08-31,
        2,2023-08-31,2023-08-31
        3,2024-08-31,2024-08-31
        4,2024-01-31,2024-02-10
