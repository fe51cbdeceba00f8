models:
  - name: finqa_export
    description: One row per file of rows of export/finqa/.
