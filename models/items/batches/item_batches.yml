models:
  - name: item_answers
    description: One row per query and passage that answers it, or may.
    columns:
      - name: is_certain
        description: >
          True for the positive, its near copies, and what pass 1 found to answer. The others were
          only too close to be negatives, and stay out of the qrels.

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
