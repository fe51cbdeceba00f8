models:
  - name: xbrl_input_drops
    description: One row per reason for a filing, fact or page that was left out.
