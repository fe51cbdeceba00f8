models:
  - name: xbrl_choices
    description: One row per candidate document, with a flag for each rule that can reject it.
    data_tests:
      - unique_key:
          arguments: {columns: [config, question_id, axis_group, turn], sample_by: question_id}

unit_tests:
  - name: a_spare_stands_in_and_groups_take_turns
    model: xbrl_choices
    overrides:
      vars: {xbrl_negative_groups: [period, company], xbrl_period_negatives: 2, xbrl_company_negatives: 1,
        xbrl_max_negatives: 8}
    given:
      - input: ref('xbrl_candidates')
        format: csv
        rows: |
          config,question_id,axis_group,turn,holds_answer
          page,1,positive,0,false
          page,1,period,11,true
          page,1,company,12,false
          page,1,period,21,false
          page,1,company,22,false
          page,1,period,31,false
          page,1,company,32,false
      - input: ref('xbrl_redundant_candidates')
        format: csv
        rows: |
          config,question_id,turn
          page,1,22
    expect:
      format: csv
      rows: |
        turn,is_redundant,is_over_budget,rank
        0,false,false,0
        11,false,false,
        21,false,false,1
        12,false,false,2
        22,true,false,
        31,false,false,3
        32,false,true,
