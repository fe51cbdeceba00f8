models:
  - name: xbrl_lengths
    description: One row per measure of a config's rows, with its distribution.
