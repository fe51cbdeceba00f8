models:
  - name: stg_tatqa__questions
    description: One row per TAT-QA question, with its ids.
    data_tests:
      - unique_key:
          arguments: {columns: [origin]}
    columns:
      - name: origin
        description: The key, which is the place of the record in its file.
      - name: page_id
        description: A hash of the page's name and content.
