models:
  - name: item_answers
    description: One row per query and shipped passage that answers it, or may.
    columns:
      - name: is_certain
        description: >
          True for the positive, its near copies, and what pass 1 found to answer. The others were
          only not cleared as negatives, and stay out of the qrels.

  - name: item_row_keys
    description: One row per query, with the keys of its passages and of all those that answer it.

  - name: item_entries
    description: >
      One row per row or n-tuple to put in a batch, with a flag for each rule that can drop an n-tuple.

  - name: item_positions
    description: One row per row or n-tuple that ships, with its place in the export.
    data_tests:
      - orders_every_entry:
          arguments: {entries: ref('item_entries')}

  - name: item_collisions
    description: One row per layout, as in `xbrl_collisions`.

  - name: item_benchmark
    description: One row per passage of a held-out row, with the held-out rows that it answers.

  - name: item_overlap
    description: One row per outside benchmark, with the train rows that fall in its years.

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
      - input: ref('item_filings')
        rows: [{filing_id: f, title: Title}]
      - input: ref('item_passages')
        rows: [{passage_id: 1, filing_id: f, body: One}, {passage_id: 2, filing_id: f, body: Two}]
    expect:
      rows:
        - {row_id: first, is_certain: true}
        - {row_id: second, is_certain: true}
        - {row_id: second, is_certain: false}
