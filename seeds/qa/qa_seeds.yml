seeds:
  - name: qa_drop_reasons
    description: One row per reason that FinQA or TAT-QA gives in `drops`, explained.

  - name: finqa_published
    description: >
      One row per figure that bowang0911/finqa-hard-negatives publishes for FinQA's train split.
    config:
      column_types: {published: double}
