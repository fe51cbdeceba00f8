models:
  - name: xbrl_period_candidates
    description: >
      One row per candidate that shows a question's line for another period, nearest first.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id, preference], sample_by: question_id}

unit_tests:
  - name: each_other_period_gets_its_axis
    model: xbrl_period_candidates
    overrides:
      vars: {xbrl_period_negatives: 3, xbrl_spare_candidates: 2}
    given:
      - input: ref('xbrl_questions')
        format: csv
        rows: |
          question_id,company_id,statement_id,concept_id,slice_id,ddate,qtrs,is_kept
          1,1,1,1,0,2010-06-30,1,true
      - input: ref('xbrl_own_lines')
        format: csv
        rows: |
          company_id,statement_id,concept_id,slice_id,place,page_id,ddate,qtrs
          1,1,1,0,10,1,2010-06-30,1
          1,1,1,0,10,2,2009-06-30,1
          1,1,1,0,10,3,2010-06-30,2
          1,1,1,0,10,4,2010-03-31,1
          1,1,1,0,10,5,2009-06-30,2
          1,1,1,0,10,6,2009-12-31,4
    expect:
      format: csv
      rows: |
        page_id,axis,preference
        2,fiscal_year,1
        3,duration,2
        4,quarter,3
        6,quarter,4
