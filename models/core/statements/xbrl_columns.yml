models:
  - name: xbrl_columns
    description: >
      One row per would-be page (a statement of a filing, for one period and slice), with a flag for
      each rule that can drop it.
    data_tests:
      - unique_key:
          arguments: {columns: [filing_id, report, statement_id, ddate, qtrs, slice_id], sample_by: filing_id}

unit_tests:
  - name: strays_and_repeats_are_flagged
    model: xbrl_columns
    overrides:
      vars: {xbrl_min_column_lines: 2, xbrl_column_share: 0.5, xbrl_max_clones: 3}
    given:
      - input: ref('xbrl_placements')
        format: csv
        rows: |
          company_id,filing_id,report,statement_id,qtrs,is_balance,ddate,slice_id,line,is_at_home,uom
          1,1,1,2,0,false,2009-12-31,0,1,true,USD
          1,1,1,2,0,false,2009-12-31,0,2,true,USD
          1,1,1,2,0,false,2009-12-31,7,1,true,USD
          1,1,1,2,0,false,2009-12-31,8,2,false,USD
          1,1,1,2,0,false,2007-12-31,0,1,true,USD
          1,2,1,2,0,false,2009-12-31,0,1,true,USD
          1,2,1,2,0,false,2009-12-31,0,2,true,USD
          1,2,2,6,0,false,2008-12-31,0,1,true,pure
          1,2,2,6,0,false,2008-12-31,0,2,true,pure
      - input: ref('xbrl_filings')
        format: csv
        rows: |
          filing_id,form
          1,10-K
          2,10-Q
    expect:
      format: csv
      rows: |
        filing_id,ddate,slice_id,is_stray,is_repeated
        1,2009-12-31,0,false,false
        1,2009-12-31,7,false,false
        1,2009-12-31,8,true,false
        1,2007-12-31,0,true,false
        2,2009-12-31,0,false,true
        2,2008-12-31,0,true,false
