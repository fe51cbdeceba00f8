models:
  - name: xbrl_questions
    description: >
      One row per sampled fact, with its query and a flag for each rule that can drop it.
