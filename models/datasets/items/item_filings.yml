models:
  - name: item_filings
    description: >
      One row per filing, with the company's name as a person would write it, and the filing's
      split.
    data_tests:
      - unique_key:
          arguments: {columns: [filing_id]}
    columns:
      - name: short_name
        description: The name in queries, without its legal form and in the filer's own case.
      - name: title
        description: The line that opens each of the filing's documents.

unit_tests:
  - name: names_read_as_people_write_them
    model: item_filings
    overrides:
      vars: {test_share: 0, validation_share: 0}
    given:
      - {input: ref('item_patterns'), rows: []}
      - {input: ref('company_words'), rows: []}
      - {input: ref('xbrl_name_words'), rows: []}
      - {input: ref('financebench_company_years'), rows: [{cik: 9, company: Cogs, fiscal_year: 2023}]}
      - input: ref('item_passages')
        rows:
          - {filing_id: b, body: AVRA Robotics builds arms.}
          - {filing_id: f, body: Jan Roe Capital lends.}
      - input: ref('tenk_filings')
        format: csv
        rows: |
          filing_id,cik,fiscal_year,company
          a,9,2023,WELLS FARGO & CO/MN
          b,9,2024,"AVRA ROBOTICS, INC."
          c,2,2023,(An Electric Membership Corporation)
          d,3,,The Bell Company
          e,,2023,COGS CORP
          f,4,2023,ROE JAN CAPITAL CORP
          g,5,2023,"Drum, Industries Inc."
    expect:
      format: csv
      rows: |
        filing_id,short_name,split,is_financebench_year,is_bad_entity,is_no_fiscal_year
        a,Wells Fargo,train,true,false,false
        b,AVRA Robotics,train,false,false,false
        c,(An Electric Membership Corporation),train,false,true,false
        d,Bell,train,false,false,true
        e,Cogs,train,true,false,false
        f,Jan Roe Capital,train,false,false,false
        g,Drum Industries,train,false,false,false
