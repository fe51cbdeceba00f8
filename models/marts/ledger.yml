models:
  - name: drops
    description: >
      One row per reason for one thing left out, over every dataset built in this work folder.
      On real XBRL data it has tens of millions of rows, so count with `drop_counts`.
    columns:
      - &dataset
        name: dataset
        description: The name of its folder in export/.
      - &stage
        name: stage
        description: The step of the dataset's funnel.
      - &grain
        name: grain
        description: What the stage handles, such as an `input`, a would-be `row` or a `negative`.
      - &reason
        name: reason
        description: The name of the rule.
      - name: row_id
        description: The row that the thing belonged to, once it had one.
      - name: subject
        description: Enough to find or read the thing.
      - name: detail
        description: What the rule saw.

  - name: funnel
    description: One row per stage of each dataset built in this work folder.
    columns:
      - *dataset
      - name: position
        description: The stage's place in its dataset, from 1.
      - *stage
      - *grain
      - name: entered
        description: How many things came to the stage.
      - name: dropped
        description: How many it left out. A thing with two reasons counts once.
      - name: kept
        description: How many went on.

  - name: drop_counts
    description: One row per stage and reason of each dataset built in this work folder.
    columns:
      - *dataset
      - *stage
      - *grain
      - *reason
      - name: dropped
        description: Its rows in `drops`. A thing with two reasons counts under each.
      - name: explanation
        description: What the reason means, from `drop_reasons`.
        data_tests: [not_null]

  - name: drop_reasons
    description: One row per reason for which a dataset can leave something out.
    data_tests:
      - unique_key:
          arguments: {columns: [dataset, reason]}
    columns:
      - *dataset
      - *reason
      - name: explanation
        description: What the reason means, and the var that governs it, if any.

  - name: named_exports
    description: One row per dataset that the latest whole build exported.
