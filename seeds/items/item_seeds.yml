seeds:
  - name: item_patterns
    description: One row per pattern of a rule on headings, passages, names or queries.
    columns:
      - name: rule
        description: The rule. It applies when any of its patterns is found; table_lead_in cuts that out.
      - name: pattern
        description: An RE2 regular expression, matched in any case.
      - name: example
        description: A text that the pattern finds.

  - name: item_styles
    description: One row per style of query. Each heading draws one for the LLM rephraser.

  - name: item_topics
    description: One row per heading that many filings share, with the local rephraser's questions.
    columns:
      - name: items
        description: The Items in which the heading has this meaning.
      - name: heading
        config: {meta: {regex: python}}
        description: >
          A Python regular expression for the whole heading, less any leading "Our" or
          "Accounting for".
      - name: evidence
        config: {meta: {regex: python}}
        description: What the passage must hold to answer. `{year}` stands for the fiscal year.
      - name: giveaways
        description: Lower-case phrases, parted by " | ". A sibling that holds one is no negative.
      - name: questions
        description: Wordings, parted by " | ", with `{company}`, `{company_s}` and `{year}`.

  - name: item_frames
    description: >
      One row per shape of heading that the local rephraser can turn into a question, tried in
      order where no topic applies.
    columns:
      - name: heading
        config: {meta: {regex: python}}
        description: >
          A Python regular expression for the heading's first sentence. Its one group is named
          action, noun, clause or topic, and the questions take it under that name.

  - name: item_phrase_rules
    description: >
      One row per pattern by which the local rephraser cuts a phrase out of a heading, puts it in
      the third person, or refuses it. `purpose` explains each.
    config:
      column_types: {replacement: varchar}
    columns:
      - name: pattern
        config: {meta: {regex: python}}
        description: A Python regular expression. Only those of `not_a_topic` ignore case.

  - name: item_term_weights
    description: >
      One row per word that is common in 10-Ks, in its usual case, with its inverse document
      frequency over the sections of 173 filings. The analysis term_weights counts it afresh.
    config:
      column_types: {term: varchar, weight: double}

  - name: items_drop_reasons
    description: One row per reason for which the Item dataset leaves something out.
