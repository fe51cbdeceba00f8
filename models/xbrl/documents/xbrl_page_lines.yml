models:
  - name: xbrl_page_lines
    description: >
      One row per candidate page, with its lines in order as lists of numbers: enough to choose
      documents without rendering any.
