models:
  - name: finqa_export
    description: One row per shard of export/finqa/.
