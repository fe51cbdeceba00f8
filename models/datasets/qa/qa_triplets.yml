models:
  - name: qa_triplets
    description: One row per question that ships, with the text of its golds and negatives.
    columns:
      - name: text_ids
        description: The `text_id` of each gold, then of each negative.
      - name: context
        description: What leads the query and each unit in the `contextual` config.
