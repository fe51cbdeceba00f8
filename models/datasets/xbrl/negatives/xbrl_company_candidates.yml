models:
  - name: xbrl_company_candidates
    description: >
      One row per candidate that shows a question's line, period and slice at an industry peer.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id, page_id], sample_by: question_id}

unit_tests:
  - name: peers_are_train_companies_of_the_same_code_and_a_like_name_first
    model: xbrl_company_candidates
    overrides:
      vars: {xbrl_company_negatives: 2, xbrl_spare_candidates: 2}
    given:
      - input: ref('xbrl_companies')
        format: csv
        rows: |
          company_id,sic,name_key,industry_place,split
          1,2834,ACME,1,train
          2,2834,NOVALAB,2,train
          3,2834,NOVAMED,3,train
          4,2834,NOVAMEDIA,4,test
          5,2836,NOVAMEDS,5,train
          6,3711,NOVAMOTOR,6,train
      - input: ref('xbrl_questions')
        format: csv
        rows: |
          question_id,company_id,statement_id,concept_id,slice_id,ddate,qtrs,is_kept
          1,3,1,1,0,2010-03-31,1,true
      - input: ref('xbrl_own_lines')
        format: csv
        rows: |
          company_id,statement_id,concept_id,slice_id,place,page_id,ddate,qtrs,value
          1,1,1,0,10,1,2010-03-31,1,5
          2,1,1,0,10,2,2010-03-31,1,5
          3,1,1,0,10,3,2010-03-31,1,5
          4,1,1,0,10,4,2010-03-31,1,5
          5,1,1,0,10,5,2010-03-31,1,5
          6,1,1,0,10,6,2010-03-31,1,5
    expect:
      format: csv
      rows: |
        page_id,preference
        2,1
        1,2
        5,3
