models:
  - name: xbrl_row_documents
    description: >
      One row per document of a row that ships: the positive at rank 0, then its negatives.
