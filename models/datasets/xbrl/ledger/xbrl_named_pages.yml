models:
  - name: xbrl_named_pages
    description: One row per page, under the name of its column.
