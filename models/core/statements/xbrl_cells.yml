models:
  - name: xbrl_cells
    description: One row per line of a page.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, place], sample_by: page_id}

unit_tests:
  - name: balances_open_and_close_the_right_period
    model: xbrl_cells
    given:
      - input: ref('xbrl_placements')
        format: csv
        rows: |
          filing_id,report,line,ddate,qtrs,slice_id,spelling_id,is_balance,is_opening,is_misdated,value
          1,1,8,2009-12-31,0,0,0,true,true,false,20
          1,1,8,2010-03-31,0,0,0,true,true,false,24
          1,1,9,2009-12-31,0,0,0,true,false,false,20
          1,1,9,2010-03-31,0,0,0,true,false,false,24
      - input: ref('xbrl_pages')
        format: csv
        rows: |
          page_id,filing_id,report,ddate,qtrs,slice_id,is_benchmark_year
          1,1,1,2010-03-31,1,0,false
      - input: ref('xbrl_slices')
        rows: []
    expect:
      format: csv
      rows: |
        place,value,is_own
        80,20,false
        90,24,false

  - name: a_line_without_a_total_shows_its_share_classes
    model: xbrl_cells
    given:
      - input: ref('xbrl_placements')
        format: csv
        rows: |
          filing_id,report,line,ddate,qtrs,slice_id,spelling_id,is_balance,is_opening,is_misdated,value
          1,1,1,2010-03-31,1,0,0,false,false,false,100
          1,1,1,2010-03-31,1,5,5,false,false,false,60
          1,1,2,2010-03-31,1,5,5,false,false,false,0.97
          1,1,2,2010-03-31,1,6,6,false,false,false,0.56
      - input: ref('xbrl_pages')
        format: csv
        rows: |
          page_id,filing_id,report,ddate,qtrs,slice_id,is_benchmark_year
          1,1,1,2010-03-31,1,0,false
          2,1,1,2009-03-31,1,5,false
      - input: ref('xbrl_slices')
        format: csv
        rows: |
          spelling_id,slice_id,is_on_the_face
          5,5,true
          6,6,true
    expect:
      format: csv
      rows: |
        place,value,is_own
        10,100,true
        21,0.97,false
        22,0.56,false
