models:
  - name: stg_finqa__questions
    description: One row per FinQA record, with its ids and what its page's name tells.
    columns:
      - name: origin
        description: The key, which is the place of the record in its file.
      - name: page_id
        description: Derived from the name and content of the page.
