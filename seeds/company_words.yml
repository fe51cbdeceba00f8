seeds:
  - name: company_words
    description: >
      One row per word that matters when a company's name is shortened. A `legal_form` is taken off
      its end, a `given_name` is moved before the surname, and an `everyday_word` or common surname
      is never left to stand alone.
    data_tests:
      - unique_key:
          arguments: {columns: [role, word]}
