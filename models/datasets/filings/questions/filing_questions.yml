models:
  - name: filing_driver_questions
    description: One row per line whose change from a year before MD&A explains.

  - name: filing_figure_questions
    description: One row per figure that can be asked for.

  - name: filing_item_questions
    description: >
      One row per question of the Item dataset that its judges found sound, moved onto chunks.

  - name: filing_note_questions
    description: One row per subject of the seed that a filing tags as a note, a policy or a table.

  - name: filing_queries
    description: >
      One row per question that is asked, with its query and the layout of its documents.
    data_tests:
      - unique_key: {arguments: {columns: [question_key]}}

  - name: filing_questions
    description: >
      One row per question that a filing could be asked, of any kind, flagged if it is over a quota.
    data_tests:
      - unique_key: {arguments: {columns: [filing_key, kind, family, topic, slice, qtrs, fixed_query]}}

  - name: filing_ratio_questions
    description: >
      One row per measure over several figures that a filing has every input for: a ratio of the
      seed, or the change in one line from a year before.

  - name: filing_subject_questions
    description: >
      One row per subject of the seed that a filing's prose speaks to, such as its headcount or its
      plans for capital spending.

  - name: filing_worded_driver_questions
    description: >
      One row per change that MD&A explains and that no tag proves, asked in the sentence's own
      words: "Networking revenue grew..." Only one chunk of the filing may have a sentence on that
      subject.
