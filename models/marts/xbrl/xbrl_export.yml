models:
  - name: xbrl_export
    description: One row per file of export/xbrl/.
