models:
  - name: qa_negatives
    description: One row per negative of a question, ranked from the hardest.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id, unit_id]}
    columns:
      - name: retriever_score
        description: The score of FinQA's own retriever, where the record has one.
      - name: bm25_score
        description: The BM25 score, which ranks a negative that has no retriever's score.
      - name: rank
        description: The hardest negative has rank 1.

unit_tests:
  - name: qa_negatives_rank_by_retriever_or_else_bm25
    model: qa_negatives
    given:
      - input: ref('qa_questions')
        rows:
          - {row_id: scored, origin: a, query: the rent}
          - {row_id: unscored, origin: b, query: the rent}
      - input: ref('stg_finqa__questions')
        rows:
          - {row_id: scored, origin: a, scores: "[(text_3, -1), (text_1, -1), (text_2, 2)]"}
      - input: ref('qa_units')
        rows:
          - {unit_id: 1, unit: text_1, text: the tax on the sale}
          - {unit_id: 2, unit: text_2, text: rent and other costs of leases}
          - {unit_id: 3, unit: text_3, text: Rent rose}
      - input: ref('stop_words')
        rows:
          - {word: the}
      - input: ref('qa_candidates')
        rows:
          - {row_id: scored, unit_id: 1}
          - {row_id: scored, unit_id: 2}
          - {row_id: scored, unit_id: 3}
          - {row_id: unscored, unit_id: 1}
          - {row_id: unscored, unit_id: 2}
          - {row_id: unscored, unit_id: 3}
    expect:
      rows:
        - {row_id: scored, unit_id: 2, rank: 1}
        - {row_id: scored, unit_id: 1, rank: 2}
        - {row_id: scored, unit_id: 3, rank: 3}
        - {row_id: unscored, unit_id: 3, rank: 1}
        - {row_id: unscored, unit_id: 2, rank: 2}
        - {row_id: unscored, unit_id: 1, rank: 3}
