models:
  - name: xbrl_filings
    description: One row per filing, with a flag for each rule that drops it whole.
    data_tests:
      - unique_key:
          arguments: {columns: [adsh]}

unit_tests:
  - name: parent_company_is_the_total_only_where_it_outnumbers_it
    model: xbrl_filings
    overrides:
      vars: {xbrl_forms: [10-K, 10-Q]}
    given:
      - input: ref('stg_dera__filings')
        format: csv
        rows: |
          adsh,cik,name,form,prevrpt
          a,1,A,10-K,false
          b,2,B,10-Q,true
          c,3,C,20-F,false
          d,4,D,10-K,false
      - input: ref('stg_dera__facts')
        format: csv
        rows: |
          adsh,uom,coreg
          a,USD,ParentCompany
          a,USD,ParentCompany
          a,USD,
          b,JPY,
          b,JPY,
          b,USD,ParentCompany
      - input: ref('xbrl_patterns')
        rows: []
    expect:
      format: csv
      rows: |
        adsh,currency,own_coreg,lacks_facts,is_kept
        a,USD,ParentCompany,false,true
        b,JPY,,false,false
        c,,,true,false
        d,,,true,false
