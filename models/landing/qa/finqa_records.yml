models:
  - name: finqa_records
    description: One row per question in the FinQA input, well-formed or not.
    columns:
      - name: split
        description: >
          From the file's name: train, validation or test.
      - name: problem
        description: Why the record is malformed, or null. The columns after it are then null.
