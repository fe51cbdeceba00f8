models:
  - name: tatqa_export
    description: One row per file of rows of export/tatqa/.
