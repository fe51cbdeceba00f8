models:
  - name: xbrl_pages
    description: >
      One row per real column, no two under the same header, flagged if FinanceBench asks about it.
    data_tests:
      - unique_key:
          arguments: {columns: [company_id, statement_id, ddate, qtrs, slice_id]}

unit_tests:
  - name: benchmark_years_are_flagged_for_train_companies
    model: xbrl_pages
    given:
      - input: ref('xbrl_columns')
        format: csv
        rows: |
          company_id,ddate,is_stray,is_cloned,is_repeated
          1,2021-09-30,false,false,false
          1,2021-12-31,false,false,false
          1,2023-03-31,false,false,false
          2,2022-12-31,false,false,false
      - input: ref('xbrl_companies')
        format: csv
        rows: |
          company_id,cik,year_end_month,split
          1,1,9,train
          2,2,12,test
      - input: ref('financebench_company_years')
        format: csv
        rows: |
          cik,fiscal_year
          1,2022
          2,2022
      - input: ref('xbrl_slices')
        rows: []
      - input: ref('xbrl_period_ends')
        rows: []
    expect:
      format: csv
      rows: |
        company_id,ddate,is_benchmark_year
        1,2021-09-30,false
        1,2021-12-31,true
        1,2023-03-31,false
        2,2022-12-31,false
