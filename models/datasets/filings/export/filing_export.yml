models:
  - name: filing_triplets
    description: One row per query, with its positives and its hard negatives.
    columns:
      - name: row_id
        description: Derived from the query.
      - name: split
        description: By company, so that no company is in two splits.
      - name: position
        description: The row's place in its split as exported, from 0.
      - name: query
        description: A question that names the company and the period.
      - name: document
        description: >
          A chunk that answers. All documents of a row have the same kind of header, or none.
      - name: extra_positives
        description: The other chunks that answer, in any of the company's filings.
      - name: hard_negatives
        description: Chunks that do not answer. The first few span the axes.
      - name: negative_axes
        description: >
          For each negative: `lookalike` (the same filing), `slice` (its table for another segment),
          `period` (the company's other filing) or `company` (a peer's).
      - name: positive_id
        description: The `chunk_id` of `document`.
      - name: extra_positive_ids
        description: The `chunk_id` of each extra positive.
      - name: negative_ids
        description: The `chunk_id` of each negative.
      - name: meta_kind
        description: figure, ratio, note, driver or subject.
      - name: meta_cik
        description: The filer's CIK, where one of its filings gives it.
      - name: meta_concept
        description: The XBRL concept, where one figure is asked for.
      - name: meta_value
        description: That figure, scaled and signed.
      - name: meta_shown
        description: That figure as the positive prints it.
      - name: source_file
        description: The positive's file. It is not exported.

  - name: filing_positions
    description: >
      One row per row or n-tuple, with its place in the export, or the flag that drops it.
    data_tests: [orders_every_entry]

  - name: filing_collisions
    description: >
      One row per config and layout: the collisions in train, as exported and under a shuffle.

  - name: filings_drop_counts
    description: One row per stage and reason of the filings dataset.

  - name: filings_export
    description: One row per file of rows in export/filings/.
