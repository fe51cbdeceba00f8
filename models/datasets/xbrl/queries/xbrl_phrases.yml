models:
  - name: xbrl_phrases
    description: >
      One row per name that a line goes by: its filer's label, our name for its tag, that name's
      synonyms, and the taxonomy's label.
    data_tests:
      - unique_key:
          arguments: {columns: [label_id, source, phrase], sample_by: label_id}

unit_tests:
  - name: a_label_is_said_only_if_it_stands_without_its_header
    model: xbrl_phrases
    given:
      - input: ref('xbrl_labels')
        format: csv
        rows: |
          label_id,stmt,is_custom,tag,label,taxonomy_label,plain_name,meaning
          1,IS,false,EarningsPerShareBasic,Basic,,basic earnings per share,
          2,CF,false,IncreaseDecreaseInAccountsPayable,Accounts Payable,,change in payables,
          3,CF,false,ProceedsFromIssuanceOfDebt,Long-term debt,Proceeds from Issuance of Debt,,ProceedsFromIssuanceOfDebt
          4,CF,false,GainOnLand,Net (gain) on sale of land,,land gains,
          5,IS,false,Result,Income per common share - Basic,,result per share,
          6,IS,false,ContractRevenue,Card fees,Contract Revenue,,revenue
      - input: ref('xbrl_synonyms')
        format: csv
        rows: |
          name,synonym
          basic earnings per share,basic EPS
      - input: ref('xbrl_rewrites')
        rows: []
      - input: ref('xbrl_patterns')
        rows: []
      - input: ref('xbrl_label_cues')
        rows: []
    expect:
      format: csv
      rows: |
        label_id,phrase,is_sayable
        1,basic,false
        1,basic earnings per share,true
        1,basic EPS,true
        2,change in accounts payable,true
        2,change in payables,true
        3,long-term debt,false
        3,proceeds from issuance of debt,true
        4,net gain on sale of land,true
        4,land gains,true
        5,result per share,true
        5,basic income per common share,true
        6,card fees,true
