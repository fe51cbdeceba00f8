seeds:
  - name: stop_words
    description: One row per English word that says nothing about a text's subject.
    config:
      column_types: {word: varchar}
    columns:
      - name: word
        description: The word, as the `tokens` macro gives it.
