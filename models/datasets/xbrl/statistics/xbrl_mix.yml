models:
  - name: xbrl_mix
    description: >
      One row per value of an attribute in a config: negatives by axis, rows by all the others.
    data_tests:
      - unique_key:
          arguments: {columns: [config, attribute, value]}
    columns:
      - name: config
        description: The config.
      - name: attribute
        description: What is counted by.
      - name: value
        description: One value of that attribute.
      - name: count
        description: Its rows, or for `axis` its negatives.
      - name: share
        description: That count over the attribute's total.
