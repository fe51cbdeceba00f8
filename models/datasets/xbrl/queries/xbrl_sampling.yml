models:
  - name: xbrl_sampling
    description: One row per fact that a page could be asked about, and whether it is drawn.
