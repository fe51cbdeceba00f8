models:
  - name: xbrl_query_drops
    description: One row per reason for a fact on a page that was not asked about.
