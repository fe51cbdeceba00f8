models:
  - name: finqa_published_figures
    description: >
      One row per split and figure of the published dataset, under its rules alone and as
      shipped.
    data_tests:
      - unique_key:
          arguments: {columns: [split, figure]}
    columns:
      - name: published
        description: The published figure, for the whole of FinQA's train split.
      - name: published_rules
        description: This build's, had it applied only the published rules.
      - name: shipped
        description: This build's, after every rule.
