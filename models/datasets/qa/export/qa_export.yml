models:
  - name: finqa_triplets
    description: One row per FinQA question, with its evidence and its negatives.
    data_tests: [negatives_are_not_golds]
    columns: &columns
      - name: row_id
        description: Derived from the question, its id and its page.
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
        description: The source's own id of the question.
      - name: meta_page
        description: FinQA's name of the page's file, or TAT-QA's uid of its table.
      - name: meta_company
        description: The ticker in the page's name. Only FinQA has it.
      - name: meta_year
        description: The year of the report. Only FinQA has it.
      - name: meta_gold_units
        description: Where each gold stands on the page, such as table_3 or text_12.
      - name: meta_negative_units
        description: The same for each negative.
      - name: meta_ranked_by
        description: What ordered the negatives, FinQA's `retriever` or `bm25`.

  - name: tatqa_triplets
    description: One row per TAT-QA question, with its evidence and its negatives.
    data_tests: [negatives_are_not_golds]
    columns: *columns

  - name: finqa_drops
    description: One row per reason for one thing left out of FinQA.

  - name: finqa_drop_counts
    description: One row per stage and reason of FinQA.

  - name: finqa_funnel
    description: One row per stage of FinQA.
    data_tests: [balances]

  - name: tatqa_drops
    description: One row per reason for one thing left out of TAT-QA.

  - name: tatqa_drop_counts
    description: One row per stage and reason of TAT-QA.

  - name: tatqa_funnel
    description: One row per stage of TAT-QA.
    data_tests: [balances]

  - name: qa_positions
    description: One row per row or n-tuple, with its place in the export, or the flag that drops it.
    data_tests: [orders_every_entry]

  - name: qa_collisions
    description: >
      One row per config and layout: the collisions in train, as exported and under a shuffle.

  - name: finqa_export
    description: One row per file of rows in export/finqa/.

  - name: tatqa_export
    description: One row per file of rows in export/tatqa/.
