models:
  - name: xbrl_labels
    description: >
      One row per label that a filer gave a concept on a kind of statement, as documents show it.
    data_tests:
      - unique_key:
          arguments: {columns: [tag, is_custom, stmt, plabel, is_partial]}

unit_tests:
  - name: labels_lose_notes_and_other_periods_figures
    model: xbrl_labels
    given:
      - input: ref('stg_dera__lines')
        format: csv
        rows: |
          adsh,version,stmt,inpth,tag,plabel
          a,v,BS,false,A,"Receivables, net of allowance of $498 at March 31, 2010 and $645 at June 30, 2009"
          a,v,BS,false,B,Long-term debt (Notes 9 and 20)
          a,v,BS,false,C,"Common stock, $0.01 par value; 1,000 shares authorized"
          a,v,BS,false,D,Capital in excess of par value
          a,v,BS,false,E,"Hedges (net of tax of $(2), $4 and $6)"
          a,v,BS,false,F,6.5% senior notes due 2012
          a,v,IS,false,G,Cost of sales(1)(2)
          a,v,IS,false,H,"Loss, net of taxes of ($28), ($103) and ($10)"
          a,v,BS,false,I,"Less: Treasury stock of 1,026,927 and 40,262 common shares"
          a,v,IS,false,EarningsPerShareDiluted,Net income
      - input: ref('stg_dera__tags')
        rows: []
      - input: ref('xbrl_statements')
        format: csv
        rows: |
          stmt,priority,basis
          IS,1,flow
          BS,2,instant
          CF,3,flow
      - input: ref('xbrl_rewrites')
        rows: []
      - input: ref('xbrl_patterns')
        rows: []
      - {input: ref('xbrl_line_names'), rows: []}
      - {input: ref('xbrl_partial_lines'), rows: []}
    expect:
      format: csv
      rows: |
        tag,label
        A,"Receivables, net of allowance"
        B,Long-term debt
        C,Common stock
        D,Capital in excess of par value
        E,Hedges
        F,6.5% senior notes due 2012
        G,Cost of sales
        H,"Loss, net of taxes"
        I,Less: Treasury stock
        EarningsPerShareDiluted,"Net income, diluted"

  - name: a_plain_name_needs_the_label_and_the_statement_to_agree
    model: xbrl_labels
    given:
      - input: ref('stg_dera__lines')
        format: csv
        rows: |
          adsh,version,report,stmt,inpth,tag,plabel
          a,v,1,IS,false,RevenueFromContractWithCustomerExcludingAssessedTax,Card and wire fees
          b,v,1,IS,false,RevenueFromContractWithCustomerExcludingAssessedTax,Net sales (Note 2)
          c,v,1,IS,false,RevenueFromContractWithCustomerExcludingAssessedTax,Sales
          d,v,1,IS,false,CostOfGoodsAndServicesSold,Cost of hardware
          d,v,1,IS,false,FinanceLeaseLiabilityCurrent,Finance leases
      - input: ref('xbrl_partial_lines')
        format: csv
        rows: |
          adsh,report,tag,is_partial
          c,1,RevenueFromContractWithCustomerExcludingAssessedTax,true
      - {input: ref('xbrl_statements'), rows: [{stmt: IS}]}
      - {input: ref('stg_dera__tags'), rows: []}
      - {input: ref('xbrl_rewrites'), rows: []}
      - {input: ref('xbrl_patterns'), rows: []}
      - {input: ref('xbrl_line_names'), rows: []}
    expect:
      format: csv
      rows: |
        label,plain_name
        Card and wire fees,
        Net sales,revenue
        Sales,
        Cost of hardware,
        Finance leases,current finance lease liabilities
