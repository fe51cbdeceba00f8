models:
  - name: xbrl_own_lines
    description: >
      One row per line that a page shows for its own period and slice: where "the same line" is
      found.
