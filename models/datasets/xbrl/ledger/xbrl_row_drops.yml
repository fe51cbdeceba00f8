models:
  - name: xbrl_row_drops
    description: >
      One row per reason for a candidate negative, or a row of a config, that was left out.
