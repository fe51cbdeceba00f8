models:
  - name: xbrl_lines
    description: >
      One row per line of a statement that we render, flagged if it shows an opening balance.
      DERA does not promise that a line's number is unique, so no key is tested.

unit_tests:
  - name: the_label_or_else_the_order_tells_the_opening_balance
    model: xbrl_lines
    given:
      - input: ref('stg_dera__lines')
        format: csv
        rows: |
          adsh,version,report,line,stmt,inpth,tag,plabel
          a,v,1,1,CF,false,Cash,At end
          a,v,1,2,CF,false,Cash,At start
          a,v,2,1,CF,false,Cash,Balance
          a,v,2,2,CF,false,Cash,Balance
      - input: ref('xbrl_filings')
        format: csv
        rows: |
          filing_id,adsh,is_kept
          1,a,true
      - input: ref('xbrl_statements')
        format: csv
        rows: |
          stmt,priority,basis
          IS,1,flow
          BS,2,instant
          CF,3,flow
      - input: ref('xbrl_labels')
        format: csv
        rows: |
          label_id,concept_id,tag,is_custom,stmt,plabel,says_opening,says_closing,is_partial
          1,1,Cash,false,CF,At end,false,true,false
          2,1,Cash,false,CF,At start,true,false,false
          3,1,Cash,false,CF,Balance,false,false,false
      - {input: ref('xbrl_partial_lines'), rows: []}
    expect:
      format: csv
      rows: |
        report,line,is_opening
        1,1,false
        1,2,true
        2,1,true
        2,2,false
