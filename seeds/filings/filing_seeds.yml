# In these seeds, " | " separates the alternatives in a cell. A cue is a few words that a chunk must
# all have, in any order. A chunk with one of a question's cues is never its negative.
seeds:
  - name: filing_wordings
    description: >
      The wordings that all questions of one shape share. {subject} is the line, measure or note,
      {when} and {at} give the period and its end, {period} gives it with no preposition, {report}
      names the filing, {source} its statements, and {formula} a ratio's inputs.

  - name: filing_line_names
    description: >
      Names for the `tags` of the notes, which `xbrl_line_names` leaves out. For a name of either
      seed, it can add synonyms and whole questions.
    columns:
      - name: name
        data_tests: [unique]

  - name: filing_ratios
    description: A measure's names, the `lines` that it needs, its formula in words, and questions.

  - name: filing_notes
    description: The subjects of tagged notes, policies and tables. `tags` lack their "TextBlock".

  - name: filing_drivers
    description: >
      The lines whose changes MD&A explains, each with a `pattern` for how prose names it. A line
      with a `per` is a percentage of that line.
    columns:
      - name: topic
        data_tests: [unique]

  - name: filing_subjects
    description: >
      What analysts look up in prose. A chunk answers if it has a cue and matches `evidence`, in
      which 2099 stands for the filing's own year where a comma follows it.
    columns:
      - name: subject
        data_tests: [unique]

  - name: filing_patterns
    description: >
      One row per named pattern (RE2) that prose, titles, labels and tags are tested with.

  - name: filing_families
    description: >
      How many turns a family of questions gets within its kind's quota. The families that are not
      listed get one: table, sentence, slice, change, note, policy, whole, own words, seed and item.
    config:
      column_types: {weight: double}

  - name: filing_layouts
    description: The lines that can head a document, to say which filing it is from.

  - name: filings_drop_reasons
    description: What each reason of the filings dataset means.
