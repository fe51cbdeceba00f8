models:
  - name: mix_blend
    description: >
      One row per question offered to the mix, from whichever of XBRL and Items this work folder
      holds, with keys of `mix_texts` for its documents.

  - name: mix_texts
    description: One row per document of the mix, as text.

  - name: mix_triplets
    description: One row per query of the mix, with its positive and its hard negatives.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id]}
    columns:
      - name: row_id
        description: Names the question. A row taken from XBRL's `section` or from Items keeps its id.
      - name: split
        description: Always `train`.
      - name: query
        description: A question that the positive answers.
      - name: document
        description: The positive.
      - name: hard_negatives
        description: Documents like the positive that do not answer the query.
      - name: negative_axes
        description: >
          What each negative differs in: one of XBRL's axes, or `passage` for another passage of the
          same 10-K.
      - name: meta_kind
        description: >
          `card`, `reworded`, `line`, `statement` or `items`.
      - name: meta_cik
        description: The company's CIK.
      - name: meta_year
        description: The year of the positive's latest period.

  - name: mix_entries
    description: >
      One row per row or n-tuple to put in a batch, with a flag for each rule that can drop an n-tuple.

  - name: mix_positions
    description: One row per row or n-tuple that ships, with its place in the export.
    data_tests:
      - orders_every_entry:
          arguments: {entries: ref('mix_entries')}

  - name: mix_collisions
    description: "One row per layout: the collisions in train, as exported and under a shuffle."

  - name: mix_drops
    description: One row per reason for which the mix passed over a question, as in `drops`.

  - name: mix_drop_counts
    description: One row per stage and reason of the mix, as in `drop_counts`.

  - name: mix_funnel
    description: One row per stage of the mix.
    data_tests: [balances]

  - name: mix_overlap
    description: One row per outside benchmark, with the rows that fall in its years.

  - name: mix_export
    description: One row per file of export/mix/.
