models:
  - name: tatqa_drop_counts
    description: One row per stage and reason of the TAT-QA dataset, as in `drop_counts`.
