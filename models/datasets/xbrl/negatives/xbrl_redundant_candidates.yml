models:
  - name: xbrl_redundant_candidates
    description: >
      One row per candidate that shares too many value lines with the positive or an earlier
      candidate.
