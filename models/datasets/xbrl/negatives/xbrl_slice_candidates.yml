models:
  - name: xbrl_slice_candidates
    description: >
      One row per candidate that shows a question's line and period for the total, or another slice.
