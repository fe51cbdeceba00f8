models:
  - name: xbrl_drops
    description: One row per reason for one thing left out of the XBRL data.
