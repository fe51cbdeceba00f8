models:
  - name: stg_tatqa__questions
    description: One row per TAT-QA question, with its ids.
    columns:
      - name: origin
        description: The key, which is the place of the record in its file.
      - name: page_id
        description: Derived from the name and content of the page.
