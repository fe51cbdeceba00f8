models:
  - name: xbrl_spoken_periods
    description: >
      One row per asked period of a company, with each way to say it that fits its fiscal calendar.
    data_tests:
      - unique_key:
          arguments: {columns: [company_id, ddate, qtrs]}

unit_tests:
  - name: quarters_follow_the_filers_own_year
    model: xbrl_spoken_periods
    given:
      - input: ref('xbrl_asked_facts')
        format: csv
        rows: |
          company_id,ddate,end_date,qtrs
          1,2009-12-31,2010-01-02,1
          2,2009-12-31,,1
          3,2010-04-30,2010-04-30,1
      - input: ref('xbrl_companies')
        format: csv
        rows: |
          company_id,year_end_month,fiscal_years
          1,12,calendar
          2,9,named
          3,1,unnamed
      - input: ref('xbrl_period_wordings')
        format: csv
        rows: |
          kind,fiscal_years,preposition,period
          quarter,named,in,Q{quarter} FY{year}
    expect:
      format: sql
      rows: |
        select * from (
          values
          (1, date '2009-12-31', 1, 'Three months ended January 2, 2010',
          [{preposition: 'in', period: 'Q4 FY2009'}]),
          (2, date '2009-12-31', 1, 'Three months ended about the end of December 2009',
          [{preposition: 'in', period: 'Q1 FY2010'}])
        ) as expected (company_id, ddate, qtrs, title, ways)
