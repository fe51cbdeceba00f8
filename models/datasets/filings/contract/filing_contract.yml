models:
  - name: filing_answers
    description: One row per query and shipped document that answers it, or may, in any layout.

  - name: filing_documents
    description: One row per chunk and layout that ships.

  - name: filing_members
    description: >
      One row per document of a row that ships: its positive, its extra positives and its negatives.
    data_tests:
      - unique_key: {arguments: {columns: [question_key, chunk_key]}}

  - name: filing_published
    description: One row per query that ships, with keys of `filing_texts` for its documents.
    data_tests:
      - keeps_contract:
          arguments: {texts: ref('filing_texts'), answers: ref('filing_answers')}

  - name: filing_texts
    description: One row per document that ships, as text.

  - name: filings_drops
    description: One row per reason for one thing left out of the filings dataset.

  - name: filings_funnel
    description: One row per stage of the filings dataset, from files to the rows that ship.
    data_tests: [balances]

unit_tests:
  - name: a_bare_document_answers_wherever_its_text_does
    model: filing_answers
    given:
      - input: ref('filing_rows')
        rows: [{question_key: 1, row_id: a, is_kept: true}]
      - input: ref('filing_withheld')
        rows: [{question_key: 1, chunk_key: 10, is_certain: true, may_answer: true}]
      - input: ref('filing_chunk_traits')
        rows: [{chunk_key: 10, text_hash: 7}]
      # The last three are a peer's: the same text bare and under a header, and another text.
      - input: ref('filing_documents')
        format: csv
        rows: |
          document_key,chunk_key,shared_hash,is_first
          1,10,,true
          2,20,7,true
          3,20,,true
          4,21,8,true
    expect:
      rows:
        - {document_key: 1, is_certain: true}
        - {document_key: 2, is_certain: false}
