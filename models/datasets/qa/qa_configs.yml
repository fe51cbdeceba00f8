models:
  - name: qa_configs
    description: One row per question in each exported config.
    columns:
      - name: config
        description: >
          `full`, `hn8` (the hardest negatives alone) or `contextual` (with the ticker and year).
