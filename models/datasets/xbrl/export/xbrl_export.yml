models:
  - name: xbrl_triplets
    description: One row per query in a config.
    columns:
      - name: config
        description: >
          `section` (windows of a statement) or `page` (whole columns).
      - name: row_id
        description: Names the fact asked. A fact has the same id and query in both configs.
      - name: split
        description: >
          `train`, `validation` or `test`, by company.
      - name: position
        description: The row's place in its config and split as exported, from 0.
      - name: query
        description: A question with one answer.
      - name: document
        description: The positive, which shows the answer.
      - name: hard_negatives
        description: >
          Documents that differ from the positive in one thing and do not show the answer.
      - name: negative_axes
        description: What each negative differs in.
      - name: meta_answer_line
        description: The line of the positive that answers.
      - name: meta_query_style
        description: The form of the query, from `xbrl_query_wordings`.
      - name: meta_line_source
        description: >
          Where the query's name for the line comes from: `label`, `name`, `synonym` or `taxonomy`.
      - name: meta_adsh
        description: The accession number of the filing that the positive comes from.
      - name: meta_cik
        description: The company's CIK.
      - name: meta_tag
        description: The fact's XBRL tag.
      - name: meta_ddate
        description: The fact's date, which DERA rounds to a month end.
      - name: meta_qtrs
        description: The quarters that the fact spans, or 0 for a balance.
      - name: meta_uom
        description: The fact's unit.
      - name: meta_segments
        description: The fact's `segments` as in `num`, or null.
      - name: meta_coreg
        description: The fact's co-registrant as in `num`, or null.
      - name: meta_value
        description: The value as in `num`. The statement may show it with the other sign.
      - name: meta_stmt
        description: >
          The positive's statement: IS, BS, CF, CI, SI or UN.
      - name: meta_form
        description: The filing's form.

  - name: xbrl_positions
    description: One row per row or n-tuple, with its place in the export, or the flag that drops it.
    data_tests: [orders_every_entry]

  - name: xbrl_export
    description: One row per file of rows in export/xbrl/.

  - name: xbrl_collisions
    description: >
      One row per config and layout: the collisions in train, as exported and under a shuffle.
    columns:
      - name: layout
        description: >
          `triplets` for whole rows, or `ntuples`, which have an order of their own.
      - name: batches
        description: The aligned runs of `batch_size` rows in train.
      - name: share_of_batches
        description: Batches, as exported, in which one row's document answers another row.
      - name: shuffled_share_of_batches
        description: The same under a seeded shuffle.
      - name: share_of_queries
        description: Rows, as exported, that a document of another row in the batch answers.
      - name: shuffled_share_of_queries
        description: The same under a seeded shuffle.
      - name: share_of_negatives
        description: Negatives that are some row's positive, in any batch.
      - name: share_of_rows
        description: Rows with such a negative.
      - name: negatives_per_row
        description: Their mean.

unit_tests:
  - name: a_collision_is_another_rows_document_in_the_same_batch
    model: xbrl_collisions
    given:
      # Row 1's negative answers row 3, and is row 4's positive. Only the shuffle joins 1 and 3.
      - input: ref('xbrl_positions')
        format: sql
        rows: |
          select 'xbrl' as dataset, 'page' as config, 'triplets' as layout, 'train' as split,
              0 as order_id, *
          from (values
              (0, 0, 0, [1], [4], [1]), (1, 0, 1, [2], [8], [2]),
              (2, 1, 0, [3], [8], [3, 4]), (4, 2, 1, [4], [8], [4])
          ) as positions (position, batch, shuffled_batch, positives, negatives, answers)
    expect:
      rows:
        - {share_of_batches: 0, shuffled_share_of_queries: 0.25, share_of_negatives: 0.25}
