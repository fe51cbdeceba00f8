models:
  - name: item_negatives
    description: One row per judged negative, with what the judges decided.
    data_tests:
      - unique_key:
          arguments: {columns: [positive_id, passage_id]}

  - name: item_outcomes
    description: One row per judged row.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id]}

  - name: item_bm25_ranks
    description: >
      One row per shipped row: where BM25 ranks its positive among its own negatives.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id]}

unit_tests:
  - name: a_phrase_that_many_siblings_use_makes_a_vague_question
    model: item_cases
    overrides:
      vars: {items_local_vague_passages: 2}
    given:
      - input: ref('item_rows')
        format: csv
        rows: |
          passage_id,filing_id,style,is_kept
          1,f,frame,true
          2,f,frame,true
          3,f,topic,true
      - input: ref('item_candidates')
        format: csv
        rows: |
          positive_id,passage_id,is_names_subject
          1,8,true
          1,9,true
          2,8,true
          2,9,false
          3,8,true
          3,9,true
      - {input: ref('item_specificity'), rows: [{passage_id: 1}, {passage_id: 2}, {passage_id: 3}]}
      - {input: ref('item_filings'), rows: [{filing_id: f}]}
    expect:
      rows:
        - {passage_id: 1, is_vague_query: true}
        - {passage_id: 2, is_vague_query: false}
        - {passage_id: 3, is_vague_query: false}

  - name: doubt_deletes_and_only_the_panel_promotes
    model: item_negatives
    overrides:
      vars: {items_max_negatives: 8}
    given:
      - input: ref('item_pass_1_queue')
        format: sql
        rows: >
          select 1 as positive_id, range as passage_id, range as rank, true as is_same_item,
          0 as margin, '' as query, '' as company from range(2, 9)
      - input: ref('item_verdicts')
        format: csv
        rows: |
          positive_id,passage_id,role,criterion,verdict
          1,2,pass_1,answers,true
          1,2,panel,answers,true
          1,3,pass_1,answers,true
          1,3,panel,answers,false
          1,4,pass_3,same_subject,true
          1,4,confirmer_1,same_subject,true
          1,4,panel,same_subject,false
          1,5,pass_3,same_subject,true
          1,5,panel,same_subject,true
          1,6,pass_3,same_subject,true
          1,6,panel,same_subject,
          1,7,pass_3,same_subject,
          1,8,local_judge,similar,true
    expect:
      format: csv
      rows: |
        passage_id,deleted_by,is_judge_failed,is_extra_positive,is_kept
        2,pass_1,false,true,false
        3,pass_1,false,false,false
        4,,false,false,true
        5,pass_3,false,false,false
        6,pass_3,true,false,false
        7,pass_3,true,false,false
        8,local_judge,false,false,false

  - name: judgement_calls_ship_on_request_and_corrupt_rows_never
    model: item_outcomes
    overrides:
      vars:
        items_min_negatives: 1
        items_same_item_negatives: 1
        items_lexical_margin: 0.1
        items_filing_rows: 3
        items_item_share: 1
        items_ship_judgement_calls: true
    given:
      - input: ref('item_rows')
        format: sql
        rows: >
          select range as passage_id, range as row_id, range as filing_id, '1' as item, range as lot,
          '' as query, false as is_group_banner_heading from range(1, 6)
      - input: ref('item_cases')
        format: sql
        rows: >
          select range as passage_id, false as is_below_min_negatives, false as is_vague_query,
          true as is_kept from range(1, 6)
      - input: ref('item_verdicts')
        format: csv
        rows: |
          positive_id,passage_id,criterion,verdict
          1,1,vague,true
          4,4,answers,false
      - input: ref('item_negatives')
        format: csv
        rows: |
          positive_id,passage_id,is_same_item,margin,is_kept
          1,9,true,0,true
          2,9,false,0,true
          3,9,true,0.3,true
          3,8,true,0,false
          4,9,true,0,true
    expect:
      format: csv
      rows: |
        passage_id,is_vague_query,is_rejudge_below_min,is_lex_solvable,is_kept
        1,true,false,false,true
        2,false,true,false,true
        3,false,false,true,true
        4,false,false,false,false
        5,false,true,false,false

  - name: no_item_passes_its_share
    model: item_outcomes
    overrides:
      vars:
        items_min_negatives: 1
        items_same_item_negatives: 1
        items_lexical_margin: 0.1
        items_filing_rows: 3
        items_item_share: 0.4
        items_balanced_rows: 5
    given:
      - input: ref('item_rows')
        format: sql
        rows: >
          select range as passage_id, range as row_id, range as filing_id, range as lot, '' as query,
          ['1A', '1A', '1A', '1', '1', '7'][range] as item, false as is_group_banner_heading
          from range(1, 7)
      - input: ref('item_cases')
        format: sql
        rows: >
          select range as passage_id, false as is_below_min_negatives, false as is_vague_query,
          true as is_kept from range(1, 7)
      - {input: ref('item_verdicts'), rows: []}
      - input: ref('item_negatives')
        format: sql
        rows: >
          select range as positive_id, 9 as passage_id, true as is_same_item, 0 as margin,
          true as is_kept from range(1, 7)
    expect:
      format: csv
      rows: |
        passage_id,is_item_share
        1,false
        2,false
        3,true
        4,false
        5,false
        6,false

  - name: a_share_that_would_cost_most_rows_is_waived
    model: item_outcomes
    overrides:
      vars:
        items_min_negatives: 1
        items_same_item_negatives: 1
        items_lexical_margin: 0.1
        items_filing_rows: 3
        items_item_share: 0.4
        items_balanced_rows: 1
    given:
      - input: ref('item_rows')
        format: sql
        rows: >
          select range as passage_id, range as row_id, range as filing_id, range as lot, '' as query,
          coalesce(['1', '7'][range], '1A') as item,
          false as is_group_banner_heading
          from range(1, 8)
      - input: ref('item_cases')
        format: sql
        rows: >
          select range as passage_id, false as is_below_min_negatives, false as is_vague_query,
          true as is_kept from range(1, 8)
      - {input: ref('item_verdicts'), rows: []}
      - input: ref('item_negatives')
        format: sql
        rows: >
          select range as positive_id, 9 as passage_id, true as is_same_item, 0 as margin,
          true as is_kept from range(1, 8)
    expect:
      format: csv
      rows: |
        is_item_share
        false
        false
        false
        false
        false
        false
        false

  - name: bm25_counts_a_tie_against_the_positive
    model: item_bm25_ranks
    given:
      - {input: ref('item_outcomes'), rows: [{passage_id: 1, is_kept: true}]}
      - {input: ref('item_rows'), rows: [{passage_id: 1, position: 0}]}
      - input: ref('item_query_terms')
        rows: [{passage_id: 1, position: 0, term: drought}, {passage_id: 1, position: 1, term: frost}]
      - {input: ref('item_passages'), format: sql, rows: "select range as passage_id, 100 as words from range(1, 6)"}
      - input: ref('item_negatives')
        format: sql
        rows: select 1 as positive_id, range as passage_id, true as is_kept from range(2, 6)
      - input: ref('item_term_holders')
        format: csv
        rows: |
          passage_id,term,frequency
          1,drought,2
          2,drought,3
          3,drought,2
          4,drought,1
          5,frost,9
    expect:
      rows: [{passage_id: 1, bm25_rank: 3, documents: 5}]
