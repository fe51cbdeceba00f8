models:
  - name: item_answers
    description: One row per query and shipped passage that answers it, or may.
    columns:
      - name: is_certain
        description: >
          True for the positive, its near copies, and what pass 1 found to answer. The others were
          only not cleared as negatives, and stay out of the qrels.

  - name: item_documents
    description: One row per passage that ships, as a positive or a negative.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id]}

  - name: item_texts
    description: One row per distinct text that ships.

  - name: item_published
    description: One row per query, with keys of `item_texts` for its positive and its negatives.
    data_tests:
      - keeps_contract:
          arguments: {texts: ref('item_texts'), answers: ref('item_answers')}

  - name: items_drops
    description: One row per reason for one thing left out of the Item dataset.

  - name: items_drop_counts
    description: One row per stage and reason of the Item dataset.

  - name: items_funnel
    description: One row per stage of the Item dataset.
    data_tests: [balances]

unit_tests:
  - name: a_passage_of_the_filing_may_answer_until_it_is_cleared
    model: item_answers
    given:
      - input: ref('item_outcomes')
        rows:
          - {passage_id: 1, filing_id: f, row_id: first, is_kept: true}
          - {passage_id: 2, filing_id: f, row_id: second, is_kept: true}
      - input: ref('item_candidates')
        rows: []
      # The first row cleared the second's positive. The second never saw the first's.
      - input: ref('item_negatives')
        rows: [{positive_id: 1, passage_id: 2, is_cleared: true, is_kept: true}]
      - input: ref('item_documents')
        rows:
          - {passage_id: 1, filing_id: f, document_key: 11}
          - {passage_id: 2, filing_id: f, document_key: 12}
    expect:
      rows:
        - {row_key: first, is_certain: true}
        - {row_key: second, is_certain: true}
        - {row_key: second, is_certain: false}
