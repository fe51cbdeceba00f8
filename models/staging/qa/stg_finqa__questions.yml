models:
  - name: stg_finqa__questions
    description: >
      One row per FinQA record, with its ids, and the company and year from the name of its page.
    data_tests:
      - unique_key:
          arguments: {columns: [origin]}
    columns:
      - name: origin
        description: The key, which is the place of the record in its file.
      - name: page_id
        description: A hash of the page's name and content.
