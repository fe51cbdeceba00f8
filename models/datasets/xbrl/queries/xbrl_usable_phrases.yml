models:
  - name: xbrl_usable_phrases
    description: >
      One row per sayable phrase for an asked fact, flagged where another line of the same company,
      period and slice goes by that name and has another value.
    data_tests:
      - unique_key:
          arguments: {columns: [question_id, source, phrase], sample_by: question_id}

unit_tests:
  - name: a_rival_on_another_statement_needs_the_statement_named
    model: xbrl_usable_phrases
    given:
      - input: ref('xbrl_asked_facts')
        format: csv
        rows: |
          question_id,company_id,label_id,ddate,qtrs,members_id,value,is_zero,is_unwieldy_slice,is_disputed
          1,1,1,2007-12-31,4,0,240,false,false,false
          2,1,2,2007-12-31,4,0,273,false,false,false
      - input: ref('xbrl_phrases')
        format: sql
        rows: |
          select
            range as label_id, 'label' as source, 'depreciation' as phrase, true as is_sayable,
            ['depreciation'] as name_keys
          from range(1, 4)
      - input: ref('xbrl_lines')
        format: csv
        rows: |
          filing_id,statement_id,concept_id,label_id
          1,1,1,1
          1,3,2,2
          1,3,3,3
      - input: ref('xbrl_filings')
        format: csv
        rows: |
          filing_id,company_id
          1,1
      - input: ref('xbrl_facts')
        format: csv
        rows: |
          company_id,concept_id,ddate,qtrs,members_id,value,is_kept
          1,1,2007-12-31,4,0,240,true
          1,2,2007-12-31,4,0,273,true
          1,3,2007-12-31,4,0,9,true
    expect:
      format: csv
      rows: |
        question_id,is_ambiguous,needs_statement
        1,false,true
        2,true,true
