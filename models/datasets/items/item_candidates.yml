models:
  - name: item_siblings
    description: >
      One row per sibling (another passage of the filing) that is tried as a row's negative.
      `margin` is the query's overlap with the positive, less its overlap with the sibling.
    data_tests:
      - unique_key:
          arguments: {columns: [positive_id, passage_id]}

  - name: item_shared_runs
    description: >
      One row per positive and sibling that may share a long run of words, with the length of their
      longest run as a share of the shorter passage.
    data_tests:
      - unique_key:
          arguments: {columns: [positive_id, passage_id]}

  - name: item_candidates
    description: >
      One row per candidate negative, with a flag for each rule that rejects it without a judge.
    data_tests:
      - unique_key:
          arguments: {columns: [positive_id, passage_id]}

  - name: item_cases
    description: One row per row that was given candidates.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id]}

unit_tests:
  - name: rivals_come_first_and_then_the_same_item
    model: item_siblings
    overrides:
      vars: {llm: openai, items_lexical_margin: 0.1, items_rivals: 1, items_judged_negatives: 3}
    given:
      - input: ref('item_rows')
        rows: [{passage_id: 1, position: 0, filing_id: f, item: "1", terms: 4, shared_terms: 2, is_kept: true}]
      - input: ref('item_query_terms')
        rows:
          - {passage_id: 1, position: 0, filing_id: f, term: a}
          - {passage_id: 1, position: 0, filing_id: f, term: b}
      - input: ref('item_term_holders')
        format: csv
        rows: |
          filing_id,term,passage_id
          f,a,3
          f,a,4
          f,b,4
          f,a,5
      - input: ref('item_headings')
        format: csv
        rows: |
          passage_id,filing_id,item
          1,f,1
          2,f,1
          3,f,1
          4,f,7
          5,f,7
          6,other,1
    expect:
      format: csv
      rows: |
        passage_id,margin,rank
        4,0,1
        3,0.25,2
        2,0.5,3

  - name: a_run_must_be_unbroken
    model: item_shared_runs
    overrides:
      vars: {items_shared_run_share: 0.5}
    given:
      - input: ref('item_siblings')
        format: sql
        rows: select 1 as positive_id, range as passage_id from range(2, 5)
      - input: ref('item_passages')
        rows:
          - {passage_id: 1, words: 8, body: a b c d e f g h}
          - {passage_id: 2, words: 10, body: "x y z b c\n\nd e x y z"}
          - {passage_id: 3, words: 10, body: a b x c d x e f x g}
          - {passage_id: 4, words: 8, body: h g f e d c b a}
    expect:
      rows:
        - {passage_id: 2, run_share: 0.5}
        - {passage_id: 3, run_share: 0.25}
        - {passage_id: 4, run_share: 0.125}

  - name: free_rules_reject_negatives
    model: item_candidates
    overrides:
      vars: {items_shared_run_share: 0.5, items_drop_rarest_term: true}
    given:
      - input: ref('item_siblings')
        format: sql
        rows: select 1 as positive_id, range as passage_id from range(2, 7)
      - {input: ref('item_shared_runs'), rows: [{positive_id: 1, passage_id: 2, run_share: 0.5}]}
      - {input: ref('item_specificity'), rows: [{passage_id: 1, rarest_term: peru}]}
      - {input: ref('item_term_holders'), rows: [{filing_id: f, term: peru, passage_id: 4}]}
      - {input: ref('item_rows'), rows: [{passage_id: 1, filing_id: f, giveaways: rival | compet}]}
      - input: ref('item_passages')
        format: csv
        rows: |
          passage_id,heading,body
          1,Competition,
          2,Copy,
          3,COMPETITION,
          4,Mines,
          5,Markets,Rivals abound
          6,,Weather
    expect:
      format: csv
      rows: |
        passage_id,is_duplicate_of_positive,is_same_heading,is_rarest_term,is_names_subject,is_kept
        2,true,false,false,false,false
        3,false,true,false,true,false
        4,false,false,true,false,false
        5,false,false,false,true,false
        6,false,false,false,false,true

  - name: hopeless_rows_are_not_judged
    model: item_cases
    overrides:
      vars:
        items_min_negatives: 1
        items_same_item_negatives: 1
        items_lexical_margin: 0.1
        items_specificity_floor: 3
        items_ship_judgement_calls: false
    given:
      - {input: ref('item_filings'), rows: [{filing_id: f}]}
      - input: ref('item_rows')
        format: sql
        rows: >
          select range as passage_id, range as row_id, 'f' as filing_id, '' as query, '' as style,
          true as is_kept from range(1, 5)
      - input: ref('item_specificity')
        format: sql
        rows: select range as passage_id, if(range = 4, 2.9, 3) as specificity from range(1, 5)
      - input: ref('item_candidates')
        format: csv
        rows: |
          positive_id,passage_id,is_same_item,margin,is_kept
          1,9,true,0.1,true
          2,9,false,0,true
          3,9,true,0.2,true
          3,8,true,0,false
          4,9,true,0,true
    expect:
      format: csv
      rows: |
        passage_id,is_below_min_negatives,is_lex_solvable,is_low_specificity,is_kept
        1,false,false,false,true
        2,true,false,false,false
        3,false,true,false,false
        4,false,false,true,false
