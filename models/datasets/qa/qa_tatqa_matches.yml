models:
  - name: qa_tatqa_matches
    description: >
      One row per clue and unit or header row that holds it, with measures of how well they fit.
    columns:
      - name: unit_id
        description: Null for a header or section row.
      - name: is_in_scope
        description: Whether `answer_from` and `rel_paragraphs` allow the evidence to be here.
