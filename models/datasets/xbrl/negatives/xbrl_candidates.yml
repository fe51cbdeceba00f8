models:
  - name: xbrl_candidates
    description: >
      One row per candidate document of a question in a config, the positive among them, flagged
      where it shows the answer.
