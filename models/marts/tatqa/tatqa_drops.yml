models:
  - name: tatqa_drops
    description: One row per TAT-QA record, gold, negative or question left out, with the reason.
    columns:
      - name: subject
        description: >
          A record's place in its file, a unit's page and name, or a question's upstream id.
      - name: detail
        description: A record's fault, or the text of the unit or question.
