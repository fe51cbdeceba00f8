models:
  - name: xbrl_drop_counts
    description: One row per stage and reason of the XBRL dataset, as in `drop_counts`.
