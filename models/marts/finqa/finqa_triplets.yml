models:
  - name: finqa_triplets
    description: One row per FinQA question, with its evidence and its negatives.
    data_tests:
      - negatives_are_not_golds
    columns:
      - name: row_id
        description: Derived from the question, its id and its page.
        data_tests: [unique]
      - name: split
        description: The split of the file that held it (train, validation or test).
      - name: position
        description: The row's place in its split as exported, from 0.
      - name: query
        description: The question.
      - name: document
        description: Every gold unit, table rows first, in page order.
      - name: hard_negatives
        description: The other units of the page that no rule rejects, hardest first.
      - name: meta_record_id
        description: FinQA's own id of the question.
      - name: meta_page
        description: The page's file name.
      - name: meta_company
        description: The ticker in the page's name.
      - name: meta_year
        description: The year of the report.
      - name: meta_gold_units
        description: Where each gold stands on the page, such as table_3 or text_12.
      - name: meta_negative_units
        description: The same for each negative.
      - name: meta_ranked_by
        description: What ordered the negatives, FinQA's `retriever` or `bm25`.
