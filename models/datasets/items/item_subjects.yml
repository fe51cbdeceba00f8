models:
  - name: item_subjects
    description: >
      One row per subject of a filing: a heading's section, together with the sub-headings under it
      that are too small to be subjects of their own. It holds no text. `passage_id` is the key of
      every later model.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id]}

unit_tests:
  - name: sub_points_fold_into_their_subject
    model: item_subjects
    overrides:
      vars: {items_narrative: ["1", "1A"], items_min_words: 2, items_max_words: 6, items_filing_passages: 9}
    given:
      - {input: ref('item_patterns'), rows: []}
      - input: ref('tenk_sections')
        format: csv
        rows: |
          filing_id,item,position,level,heading,body
          f,1,1,1,Products,a b
          f,1,2,2,Pumps,a b
          f,1,3,1,Regulation,a b c
          f,1,4,2,Safety rules,a b c d
          f,1A,5,1,Risks Related to Our Debt,a
          f,1A,6,2,We may default,a b c d
          f,1A,7,3,Covenants,a b c d
          f,1A,8,3,Rates could rise,a b
          f,8,9,1,Leases,a b c
    expect:
      format: csv
      rows: |
        position,last_position,is_group_banner_heading,is_too_short
        1,2,false,false
        3,3,false,false
        4,4,false,false
        5,5,true,true
        6,7,false,false
        8,8,false,false

  - name: headings_are_flagged_by_kind
    model: item_subjects
    overrides:
      vars: {items_narrative: ["7", "1A"], items_min_words: 1, items_max_words: 6, items_filing_passages: 9}
    given:
      - {input: ref('item_patterns'), rows: []}
      - input: ref('tenk_sections')
        format: csv
        rows: |
          filing_id,item,position,level,heading,body
          f,1A,0,1,Summary of Risk Factors,a
          f,7,1,1,Overview,a
          f,7,2,1,Item 7. Management's Discussion,a
          f,7,3,1,(Dollars in millions),a
          f,7,4,1,Non-GAAP Measures,a
          f,7,5,1,Net Sales,a
          f,7,6,1,NET SALES,a
    expect:
      format: csv
      rows: |
        position,is_generic_heading,is_banner_heading,is_caption_heading,is_repeated_heading,is_kept
        0,false,false,false,false,false
        1,true,false,false,false,true
        2,false,true,false,false,true
        3,false,false,true,false,true
        4,false,false,false,false,false
        5,false,false,false,true,true
        6,false,false,false,true,true
