models:
  - name: xbrl_facts
    description: >
      One row per row of `num`, on integer keys, with a flag for each rule that can drop it.
