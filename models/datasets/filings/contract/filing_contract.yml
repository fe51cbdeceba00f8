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
