models:
  - name: xbrl_asked_facts
    description: >
      One row per sampled fact, flagged where it has no answer worth asking for, or more than one.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, place]}

unit_tests:
  - name: zeros_and_disputed_facts_are_flagged
    model: xbrl_asked_facts
    given:
      - input: ref('xbrl_sampling')
        format: csv
        rows: |
          page_id,place,company_id,concept_id,ddate,qtrs,members_id,value,is_sampled
          1,10,1,1,2009-12-31,4,0,464,true
          1,20,1,2,2009-12-31,4,0,0,true
          1,30,1,3,2009-12-31,4,0,7,true
      - input: ref('xbrl_facts')
        format: csv
        rows: |
          company_id,concept_id,ddate,qtrs,members_id,value,is_kept
          1,1,2009-12-31,4,0,464,true
          1,1,2009-12-31,4,0,464000000,true
          1,3,2009-12-31,4,0,7,true
          1,3,2009-12-31,4,0,8,false
      - input: ref('xbrl_slices')
        rows: []
    expect:
      format: csv
      rows: |
        place,is_zero,is_disputed
        10,false,true
        20,true,false
        30,false,false
