models:
  - name: item_roles
    description: One row per role of this build's back end.
    data_tests:
      - unique_key:
          arguments: {columns: [role]}

  - name: item_questions
    description: One row per wording that the rephraser gave for a heading, or per call that failed.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id, position]}

  - name: item_query_terms
    description: One row per term of a wording.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id, position, term]}

  - name: item_term_holders
    description: >
      One row per term and passage that holds it, for the terms of the questions about that filing.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id, term]}

  - name: item_queries
    description: One row per query that a question could ship as, one for each of its wordings.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id, position]}

unit_tests:
  - name: terms_leave_out_stop_words_company_and_year
    model: item_query_terms
    given:
      - {input: ref('stop_words'), rows: [{word: who}, {word: in}]}
      - {input: ref('item_headings'), rows: [{passage_id: 1, filing_id: f}]}
      - input: ref('item_filings')
        rows: [{filing_id: f, fiscal_year: 2024, title: Acme Inc. — FY2024 Form 10-K}]
      - input: ref('item_questions')
        rows: [{passage_id: 1, position: 0, query: "Who made Acme’s pumps in fiscal 2024?"}]
    expect:
      rows: [{term: made}, {term: pumps}]

  - name: the_best_wording_is_the_first_that_passes_every_rule
    model: item_queries
    overrides:
      vars:
        llm: openai
        items_query_words: 5
        items_query_min_words: 3
        items_query_overlap: 0.6
        items_lexical_margin: 0.1
        items_rivals: 1
        items_spare_negatives: 0
        items_ship_judgement_calls: false
    given:
      - {input: ref('item_patterns'), rows: []}
      - {input: ref('item_filings'), rows: [{filing_id: f, short_name: Acme, fiscal_year: 2024}]}
      - input: ref('item_passages')
        rows:
          - {passage_id: 1, filing_id: f, body: No digit, is_kept: true}
          - {passage_id: 2, filing_id: f, body: Sibling, is_kept: true}
      - input: ref('item_questions')
        format: csv
        rows: |
          passage_id,position,query
          1,0,Acme 2024 in far too many words
          1,1,Acme 2024 copied
          1,2,No company 2024
          1,3,How many Acme 2024
          1,4,Acme 2024 easy
          1,5,Acme 2024 good
          1,6,Acme 2024 also good
          1,7,Acme 2024
      - input: ref('item_query_terms')
        format: sql
        rows: >
          select 1 as passage_id, range as position, 'f' as filing_id, unnest(
          case range when 1 then ['common'] when 4 then ['own', 'new'] else ['common', 'new'] end
          ) as term from range(8)
      - input: ref('item_term_holders')
        format: csv
        rows: |
          filing_id,term,passage_id
          f,own,1
          f,common,1
          f,common,2
    expect:
      format: csv
      rows: |
        position,is_long_query,is_query_overlap,is_prefixed,is_unanswerable_quantity,is_lex_solvable,is_kept,is_short_query
        0,true,false,false,false,false,false,false
        1,false,true,false,false,false,false,false
        2,false,false,true,false,false,false,false
        3,false,false,false,true,false,false,false
        4,false,false,false,false,true,false,false
        5,false,false,false,false,false,true,false
        6,false,false,false,false,false,false,false
        7,false,false,false,false,false,false,true
