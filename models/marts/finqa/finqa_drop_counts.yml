models:
  - name: finqa_drop_counts
    description: One row per stage and reason of the FinQA dataset, as in `drop_counts`.
