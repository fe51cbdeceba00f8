models:
  - name: xbrl_placements
    description: >
      One row per fact on each line that shows its tag, with the period of the column that it fills.
