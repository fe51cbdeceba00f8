models:
  - name: mix_producers
    description: One row per dataset that can give the mix rows.

  - name: mix_sources
    description: "One row: the producers in this work folder that the mix blends, and its vars."

  - name: mix_company_choices
    description: One row per company that a producer holds, with the flags that keep it out of the mix.
    data_tests:
      - unique_key:
          arguments: {columns: [cik]}

  - name: mix_offers
    description: One row per question that a producer offers, with the flags that leave it out.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id]}

  - name: mix_shares
    description: One row per kind of row, with the share that its var asks for and the rows that it gets.
    data_tests:
      - unique_key:
          arguments: {columns: [kind]}

  - name: mix_blend
    description: One row per question offered to the mix, and whether its kind has room for it.

  - name: mix_own_answers
    description: One row per row of the mix and document of its own producer that answers it, or may.

  - name: mix_runs
    description: One row per row of the mix, with its run and the negatives that it ships.

  - name: mix_published
    description: One row per query of the mix, with keys of `mix_texts` for its documents.
    data_tests:
      - keeps_contract:
          arguments: {texts: ref('mix_texts'), answers: ref('mix_answers')}

  - name: mix_texts
    description: One row per document of the mix, as text.

  - name: mix_answers
    description: One row per row of the mix and shipped document that answers it, or may.

  - name: mix_triplets
    description: One row per query of the mix, with its positive and its hard negatives.
    columns:
      - name: row_id
        description: Names the question. A row from the `filings` dataset keeps its id.
      - name: split
        description: Always `train`.
      - name: position
        description: The row's place in its split as exported, from 0.
      - name: query
        description: A question that the positive answers.
      - name: document
        description: The positive.
      - name: hard_negatives
        description: Documents like the positive that do not answer the query.
      - name: negative_axes
        description: What each negative differs in, as an axis of the `filings` or `xbrl` dataset.
      - name: meta_kind
        description: >
          The kind of question and of document, as the card's statistics describe it.
      - name: meta_cik
        description: The company's CIK.
      - name: meta_year
        description: The year of the positive's latest period.
      - name: negative_ciks
        description: The CIK of each negative's company.

  - name: mix_drops
    description: One row per reason for one thing left out of the mix.

  - name: mix_drop_counts
    description: One row per stage and reason of the mix.

  - name: mix_funnel
    description: One row per stage of the mix.
    data_tests: [balances]

  - name: mix_positions
    description: One row per row or n-tuple, with its place in the export, or the flag that drops it.
    data_tests: [orders_every_entry]

  - name: mix_collisions
    description: >
      One row per config and layout: the collisions in train, as exported and under a shuffle.

  - name: mix_export
    description: One row per file of rows in export/mix/.

unit_tests:
  - name: a_row_gives_up_a_negative_that_answers_its_run_unless_too_few_are_left
    model: mix_runs
    given:
      - input: ref('mix_sources')
        format: sql
        rows: |
          select '{"mix_run_rows": 2, "mix_min_negatives": 2, "mix_max_negatives": 2,
            "ntuple_negatives": 1}' as vars
      - input: ref('mix_blend')
        format: sql
        rows: |
          select
            row_id, 'filings' as producer, cik, 2024 as year, 'note' as kind, true as is_kept,
            0 as producer_document, [{document_key: key} for key in keys] as negatives
          from (values ('a', 1, [20, 7, 8]), ('b', 1, [10, 7]), ('c', 2, [10, 20, 7]))
            as given (row_id, cik, keys)
      - input: ref('mix_own_answers')
        format: sql
        rows: from (values ('a', 10), ('b', 20), ('c', 30)) as given (row_id, document_key)
    expect:
      rows:
        - {row_id: a, negatives: "[{'document_key': 7}, {'document_key': 8}]"}
        - {row_id: b, negatives: "[{'document_key': 10}, {'document_key': 7}]"}
        - {row_id: c, negatives: "[{'document_key': 10}, {'document_key': 20}]"}
