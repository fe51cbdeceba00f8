models:
  - name: tatqa_overlap
    description: One row per outside benchmark, with the train questions in its years.
