models:
  - name: xbrl_page_candidates
    description: >
      One row per page that a question may use: its own, and the candidates of four groups.
