models:
  - name: xbrl_rendered_lines
    description: One row per line of a candidate page, as text.
