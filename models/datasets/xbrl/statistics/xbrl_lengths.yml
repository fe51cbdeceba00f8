models:
  - name: xbrl_lengths
    description: One row per measure of a config's rows, with its distribution.
    data_tests:
      - unique_key:
          arguments: {columns: [config, measure]}
