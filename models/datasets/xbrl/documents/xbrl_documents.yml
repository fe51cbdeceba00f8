models:
  - name: xbrl_documents
    description: One row per document of a row that ships, as text.
