models:
  - name: xbrl_spoken_names
    description: >
      One row per company, with its name as people write it: "Ford Motor Co" and "Ford Motor".
    data_tests:
      - unique_key:
          arguments: {columns: [company_id]}

unit_tests:
  - name: a_short_name_must_not_fit_another_company
    model: xbrl_spoken_names
    given:
      - input: ref('xbrl_companies')
        format: csv
        rows: |
          company_id,name,bare_name
          1,RIVER ENERGY CORP,RIVER ENERGY CORP
          2,RIVER ENERGY OHIO INC,RIVER ENERGY OHIO INC
          3,MCBRIDE XL HOLDINGS,MCBRIDE XL HOLDINGS
          4,TANNER JOHN & CO,TANNER JOHN & CO
          5,WESTERN CORP,WESTERN CORP
          6,LOOM COM INC,LOOM COM INC
      - input: ref('xbrl_name_words')
        rows: []
      - input: ref('company_words')
        rows: []
    expect:
      format: csv
      rows: |
        company_id,short_name
        1,River Energy Corp
        2,River Energy Ohio
        3,McBride XL
        4,John Tanner
        5,Western Corp
        6,Loom.com
