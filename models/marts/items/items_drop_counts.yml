models:
  - name: items_drop_counts
    description: One row per stage and reason of the Item dataset, as in `drop_counts`.
