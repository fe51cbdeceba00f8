models:
  - name: qa_triplets
    description: One row per question that ships, with the text of its golds and negatives.
    columns:
      - name: position
        description: From 0 within its source and split, in a seeded shuffle.
