models:
  - name: filing_asked_facts
    description: >
      One row per fact that a question rests on, and per key under which its figure may be printed.

  - name: filing_candidates
    description: >
      One row per question and chunk that is tried as its negative, with a flag for each rule that
      can reject it, and a `hardness` that orders those of one axis.
    data_tests:
      - unique_key: {arguments: {columns: [question_key, chunk_key]}}

  - name: filing_lookalikes
    description: >
      One row per question and chunk of its own filing that looks like the answer and is not
      withheld.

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
