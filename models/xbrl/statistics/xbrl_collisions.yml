models:
  - name: xbrl_collisions
    description: >
      One row per config: how often a train negative is another train row's positive.
    columns:
      - name: config
        description: The config.
      - name: share_of_negatives
        description: Negatives that are some row's positive.
      - name: share_of_rows
        description: Rows with such a negative.
      - name: share_of_batches
        description: Batches of `batch_size` rows, in export order, that hold both.
