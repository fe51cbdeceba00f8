models:
  - name: qa_query_answers
    description: One row per distinct query that ships and text that answers it, or may.
    data_tests:
      - unique_key:
          arguments: {columns: [query_id, text_id]}
    columns:
      - name: is_certain
        description: False for a paragraph that is only related, which stays out of the qrels.

  - name: qa_answers
    description: One row per question in a config and text that answers it, or may.

  - name: qa_row_keys
    description: One row per question in a config, with the keys by which batches are packed.
    data_tests:
      - unique_key:
          arguments: {columns: [config, row_key]}

  - name: qa_documents
    description: One row per gold or negative of a question that ships, in each config, as text.
    data_tests:
      - unique_key:
          arguments: {columns: [config, row_id, place]}

  - name: qa_texts
    description: One row per distinct text of a source in a config.
    data_tests:
      - unique_key:
          arguments: {columns: [config, document_key]}

  - name: qa_published
    description: One row per question in a config, with keys of `qa_texts` for its golds and negatives.
    data_tests:
      - unique_key:
          arguments: {columns: [config, row_key]}
    columns:
      - name: config
        description: >
          `full`, `hn8` (the hardest negatives alone) or `contextual` (with the ticker and year).
      - name: context
        description: What leads the query and each unit in the `contextual` config.

unit_tests:
  - name: questions_in_the_same_words_share_their_answers
    model: qa_query_answers
    given:
      - input: ref('qa_rows')
        rows:
          - {row_id: a, query_id: revenue, split: train}
          - {row_id: b, query_id: revenue, split: train}
          - {row_id: c, query_id: debt, split: test}
      - input: ref('qa_evidence')
        rows:
          - {row_id: a, unit_id: 1, role: gold}
          - {row_id: b, unit_id: 2, role: holds_answer}
          - {row_id: c, unit_id: 3, role: related_paragraph}
      - input: ref('qa_units')
        format: sql
        rows: select range as unit_id, 10 * range as text_id from range(1, 4)
    expect:
      format: csv
      rows: |
        query_id,text_id,is_certain,is_train_gold
        revenue,10,true,true
        revenue,20,true,false
        debt,30,false,false
