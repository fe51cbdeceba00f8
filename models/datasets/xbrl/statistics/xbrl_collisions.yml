models:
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
    overrides: {vars: {batch_size: 2}}
    given:
      # Row 1's negative answers row 3, and is row 4's positive. Only the shuffle joins 1 and 3.
      - input: ref('xbrl_entries')
        format: sql
        rows: |
          select 'xbrl' as dataset, 'page' as config, 'triplets' as layout, 'train' as split,
              0 as positive, *
          from (values
              (1, [1], [4], [1]), (2, [2], [8], [2]), (3, [3], [8], [3, 4]), (4, [4], [8], [4])
          ) as entries (row_key, positives, negatives, answers)
      - input: ref('xbrl_positions')
        format: sql
        rows: |
          select 'xbrl' as dataset, 'page' as config, 'triplets' as layout, 'train' as split,
              0 as positive, 0 as order_id, *
          from (values (1, 0, 0), (2, 1, 2), (3, 2, 1), (4, 4, 3))
              as positions (row_key, position, shuffled_position)
    expect:
      rows:
        - {share_of_batches: 0, shuffled_share_of_queries: 0.25, share_of_negatives: 0.25}
