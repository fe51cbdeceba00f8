models:
  - name: tatqa_export
    description: One row per shard of export/tatqa/.
