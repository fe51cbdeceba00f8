models:
  - name: xbrl_named_columns
    description: >
      One row per would-be page, under a name by which a reader can find it in its filing.
