models:
  - name: finqa_published_figures
    description: >
      One row per split and figure of the published card: under the card's rules alone, and as
      shipped.
    columns:
      - name: published
        description: The card's figure, for the whole of FinQA's train split.
      - name: card_rules
        description: This build's, had it applied only the card's rules.
      - name: shipped
        description: This build's, after every rule.
