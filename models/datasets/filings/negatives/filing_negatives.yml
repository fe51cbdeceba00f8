models:
  - name: filing_asked_facts
    description: >
      One row per question and fact that it rests on, with the keys under which that may be printed.

  - name: filing_candidates
    description: >
      One row per question and chunk that is tried as its negative, with a flag for each rule that
      can reject it, and a `hardness` that orders those of one axis.
    data_tests:
      - unique_key: {arguments: {columns: [question_key, chunk_key]}}

  - name: filing_counterparts
    description: One row per question and other filing that answers the same question about itself.

  - name: filing_figure_matches
    description: >
      One row per question, chunk of the same company, and rule by which the chunk gives one of the
      question's figures or comes too close to it.

  - name: filing_lookalikes
    description: >
      One row per question and chunk of its own filing that looks like the answer and is not
      withheld.

  - name: filing_mentions
    description: One row per look-alike that sets some figure beside the name of an asked line.

  - name: filing_negatives
    description: One row per safe candidate, with its place among its row's negatives.

  - name: filing_neighbours
    description: >
      One row per filing and other filing that its negatives may come from: the company's own
      nearest periods, and the nearest period of each of its closest peers in the same split.
    data_tests:
      - unique_key: {arguments: {columns: [filing_key, other_filing_key]}}

  - name: filing_rows
    description: One row per distinct query, flagged if it found too few negatives.

  - name: filing_similarities
    description: >
      One row per safe candidate, with the miner's similarity to its query. Empty with no miner.
    data_tests:
      - unique_key: {arguments: {columns: [question_key, chunk_key]}}

  - name: filing_withheld
    description: >
      One row per question and chunk of the same company that may not be its negative, in any
      filing.

unit_tests:
  - name: a_figure_beside_the_lines_name_may_answer_and_a_policy_does_not
    model: filing_mentions
    given:
      - {input: ref('filing_patterns'), rows: []}
      - input: ref('filing_questions')
        rows: [{question_key: 1, kind: figure, figure_keys: "[1]", is_kept: true}]
      - input: ref('filing_figures')
        rows: [{figure_key: 1, names: "['net income']", label: Net earnings, member: ""}]
      - input: ref('filing_lookalikes')
        rows: [{question_key: 1, chunk_key: 10}, {question_key: 1, chunk_key: 11}]
      - input: ref('chunks')
        rows:
          - {chunk_key: 10, text: "Net earnings | 8,040"}
          - {chunk_key: 11, text: "Net income excludes hedges. Debt was $5 million."}
    expect:
      rows: [{question_key: 1, chunk_key: 10}]

  - name: a_miner_reorders_only_the_safe_candidates
    model: filing_negatives
    given:
      - input: ref('filing_queries')
        rows: [{question_key: 1, lot: 1}, {question_key: 2, lot: 1}]
      - input: ref('filing_candidates')
        format: csv
        rows: |
          question_key,chunk_key,axis,hardness,is_safe
          1,10,lookalike,9,true
          1,11,lookalike,5,true
          1,12,lookalike,7,false
          2,10,lookalike,9,true
          2,11,lookalike,5,true
      - input: ref('filing_similarities')
        format: csv
        rows: |
          question_key,chunk_key,similarity
          1,10,0.2
          1,11,0.6
          1,12,0.9
    expect:
      format: csv
      rows: |
        question_key,chunk_key,rank
        1,11,1
        1,10,2
        2,10,1
        2,11,2

  - name: a_lookalike_and_another_filing_lead_in_the_order_that_the_var_gives
    model: filing_negatives
    overrides:
      vars: {filings_other_first_share: 0, filings_max_negatives: 5}
    given:
      - {input: ref('filing_similarities'), rows: []}
      - input: ref('filing_queries')
        rows: [{question_key: 1, lot: 1}]
      - input: ref('filing_candidates')
        format: csv
        rows: |
          question_key,chunk_key,axis,hardness,is_safe
          1,10,lookalike,9,true
          1,11,slice,8,true
          1,12,lookalike,7,true
          1,13,lookalike,6,true
          1,20,period,-1,true
          1,21,period,-2,true
    expect:
      format: csv
      rows: |
        chunk_key,rank,is_kept
        10,1,true
        20,2,true
        11,3,true
        12,4,true
        21,5,true
        13,6,false

  - name: a_figure_may_be_printed_rounded_or_cut
    model: filing_asked_facts
    given:
      - input: ref('filing_questions')
        rows: [{question_key: 1, kind: figure, figure_keys: "[1, 2, 3]", is_kept: true}]
      - input: ref('filing_figures')
        rows:
          - {figure_key: 1, value: -13626000, shown: "13,626", unit: USD}
          - {figure_key: 2, value: 0.21, shown: "21", unit: pure}
          - {figure_key: 3, value: 3.5, shown: "3.5", unit: pure}
    expect:
      rows:
        - number_keys: >-
            [13000000000, 13600000000, 13620000000, 13626000000, 13630000000, 14000000000]
        - number_keys: "[21000000000]"
        - number_keys: "[3500000000]"

  - name: a_comparative_answers_and_a_restated_one_is_only_withheld
    model: filing_figure_matches
    given:
      - {input: ref('filing_patterns'), rows: []}
      - {input: ref('filing_numbers'), rows: []}
      - {input: ref('filing_figures'), rows: []}
      - {input: ref('chunks'), rows: []}
      - input: ref('filing_asked_facts')
        format: csv
        rows: |
          question_key,company_key,concept,dimensions,period_end,qtrs,value,is_answer
          1,1,Cash,retail,2023-12-31,0,500,true
      - input: ref('filing_slices')
        rows: [{dimensions: retail, plain_dimensions: retail}]
      - input: ref('filing_filers')
        rows: [{filing_key: 2, company_key: 1}, {filing_key: 3, company_key: 2}]
      - input: ref('chunk_facts')
        format: csv
        rows: |
          filing_key,chunk_key,concept,dimensions,period_end,value
          2,20,Cash,retail,2023-12-31,500
          2,21,Cash,retail,2023-12-31,470
          2,22,Cash,retail,2024-12-31,610
          3,30,Cash,retail,2023-12-31,500
    expect:
      rows:
        - {chunk_key: 20, rule: holds_fact, is_certain: true}
        - {chunk_key: 21, rule: holds_fact, is_certain: false}

  - name: a_printed_figure_is_withheld_and_answers_beside_its_name
    model: filing_figure_matches
    given:
      - {input: ref('filing_patterns'), rows: []}
      - {input: ref('filing_figures'), rows: []}
      - {input: ref('filing_filers'), rows: []}
      - {input: ref('filing_slices'), rows: []}
      - {input: ref('chunk_facts'), rows: []}
      - input: ref('filing_asked_facts')
        format: csv
        rows: |
          question_key,company_key,filing_key,label,is_answer,exact_key,number_keys,rough_keys
          1,1,1,Total sales,true,13626,"[13600, 14000]","[10000, 13600, 14000]"
      - input: ref('filing_numbers')
        format: csv
        rows: |
          company_key,chunk_key,printed,number_key,digits,has_unit
          1,10,$13.6 billion,13600,3,true
          1,11,$13.6 billion,13600,3,true
          1,12,14,14000,2,false
          1,13,10,10000,1,false
      - input: ref('chunks')
        rows:
          - {filing_key: 1, chunk_key: 10, text: Sales were $13.6 billion.}
          - {filing_key: 1, chunk_key: 11, text: Sales rose. Debt was $13.6 billion.}
    expect:
      rows:
        - {chunk_key: 10, is_certain: true, may_answer: true}
        - {chunk_key: 10, is_certain: false, may_answer: true}
        - {chunk_key: 11, is_certain: false, may_answer: true}
        - {chunk_key: 12, is_certain: false, may_answer: false}

  - name: cues_neighbours_and_overlapping_chunks_are_withheld
    model: filing_withheld
    given:
      - {input: ref('filing_figure_matches'), rows: []}
      - {input: ref('filing_explanations'), rows: []}
      - input: ref('filing_questions')
        format: csv
        rows: |
          question_key,filing_key,chunk_key,kind,cues,answering,figure_keys,is_kept
          1,1,10,note,[lease cost],[10],[1],true
      # The second filing amends the first, and the third is next year's.
      - input: ref('filing_filers')
        format: csv
        rows: |
          filing_key,company_key,period_end
          1,1,2023-12-31
          2,1,2023-12-31
          3,1,2024-12-31
      - input: ref('filing_cues')
        rows:
          - {filing_key: 2, chunk_key: 20, cue: lease cost}
          - {filing_key: 3, chunk_key: 30, cue: lease cost}
      - input: ref('chunk_sources')
        format: csv
        rows: |
          filing_key,chunk_key,position,start,stop,is_users
          1,10,4,0,500,true
          1,15,4,400,900,true
          1,16,4,500,900,true
    expect:
      format: csv
      rows: |
        chunk_key,rule,is_certain
        9,in_passage,false
        10,in_passage,true
        11,in_passage,false
        15,shares_text,false
        20,on_subject,false

  - name: another_filing_is_a_negative_only_where_the_reader_could_tell
    model: filing_candidates
    given:
      - {input: ref('filing_lookalikes'), rows: []}
      - {input: ref('filing_mentions'), rows: []}
      - {input: ref('filing_asked_facts'), rows: []}
      - {input: ref('filing_figures'), rows: []}
      - {input: ref('filing_numbers'), rows: []}
      - {input: ref('filing_withheld'), rows: []}
      - input: ref('filing_questions')
        rows: [{question_key: 1, chunk_key: 10}, {question_key: 2, chunk_key: 10}]
      - input: ref('filing_queries')
        rows:
          - {question_key: 1, header: "", says_ticker: false}
          - {question_key: 2, header: "{legal_name}", says_ticker: false}
      - input: ref('filing_chunk_traits')
        format: csv
        rows: |
          chunk_key,text_hash,is_users,shows_company,shows_period
          10,1,false,false,true
          20,2,false,false,true
          21,3,false,false,false
          30,4,false,true,true
      - input: ref('filing_counterparts')
        format: csv
        rows: |
          question_key,chunk_key,axis
          1,20,period
          1,30,company
          2,21,period
          2,30,company
    expect:
      format: csv
      rows: |
        question_key,chunk_key,is_indistinct
        1,20,false
        1,30,true
        2,21,true
        2,30,false

  - name: a_lookalike_that_repeats_a_sentence_of_the_positive_is_a_copy
    model: filing_candidates
    given:
      - {input: ref('filing_mentions'), rows: []}
      - {input: ref('filing_asked_facts'), rows: []}
      - {input: ref('filing_figures'), rows: []}
      - {input: ref('filing_numbers'), rows: []}
      - {input: ref('filing_withheld'), rows: []}
      - {input: ref('filing_questions'), rows: [{question_key: 1, chunk_key: 10}]}
      - {input: ref('filing_queries'), rows: [{question_key: 1}]}
      - input: ref('filing_chunk_traits')
        format: csv
        rows: |
          chunk_key,text_hash,sentence_hashes
          10,1,"[7, 8]"
          11,2,"[8, 9]"
          12,3,[9]
          20,4,[7]
      - input: ref('filing_lookalikes')
        rows: [{question_key: 1, chunk_key: 11}, {question_key: 1, chunk_key: 12}]
      - {input: ref('filing_counterparts'), rows: [{question_key: 1, chunk_key: 20, axis: period}]}
    expect:
      rows:
        - {chunk_key: 11, is_copy: true}
        - {chunk_key: 12, is_copy: false}
        - {chunk_key: 20, is_copy: false}

  - name: a_company_of_the_same_name_is_no_peer
    model: filing_neighbours
    given:
      - input: ref('filing_filers')
        format: csv
        rows: |
          filing_key,company_key,company,split,is_usable,is_kept
          1,1,Acme,train,true,true
          2,2,ACME,train,true,false
          3,3,Birch,train,true,false
      - input: ref('filing_terms')
        rows: []
    expect:
      rows:
        - {filing_key: 1, other_filing_key: 3, axis: company}
