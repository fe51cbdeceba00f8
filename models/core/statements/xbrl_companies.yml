models:
  - name: xbrl_companies
    description: >
      One row per company, with the one name that all of its documents carry, and its fiscal
      calendar.
    data_tests:
      - unique_key:
          arguments: {columns: [name]}

unit_tests:
  - name: names_lose_their_suffix_unless_it_tells_two_apart
    model: xbrl_companies
    given:
      - input: ref('xbrl_filings')
        format: csv
        rows: |
          filing_id,company_id,cik,name,is_kept
          1,1,1,OLDER NAME CO,true
          2,1,1,HARBOR & CO/MN,true
          3,2,2,FIRST TRUST /NC/,true
          4,3,3,FIRST TRUST /PR/,true
          5,4,4,NORDVIND A/S,true
          6,5,5,"ASTER, INC./OLD",true
    expect:
      format: csv
      rows: |
        cik,name
        1,HARBOR & CO
        2,FIRST TRUST (NC)
        3,FIRST TRUST (PR)
        4,NORDVIND A/S
        5,"ASTER, INC."

  - name: fiscal_years_are_named_only_where_the_name_is_certain
    model: xbrl_companies
    given:
      - input: ref('xbrl_filings')
        format: csv
        rows: |
          filing_id,company_id,cik,name,fye,period,fy,is_kept
          1,1,1,A,0102,2010-03-31,2010,true
          2,2,2,B,0930,2009-12-31,2010,true
          3,3,3,C,0131,2010-01-31,2009,true
    expect:
      format: csv
      rows: |
        cik,year_end_month,fiscal_years
        1,12,calendar
        2,9,named
        3,1,unnamed
