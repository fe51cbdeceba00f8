models:
  - name: qa_answers
    description: One row per wording of a shipped question and text that answers it, or may.
    columns:
      - name: is_certain
        description: False for a paragraph that is only related, which stays out of the qrels.

  - name: qa_row_keys
    description: >
      One row per question in a config, with the keys of its units and of all those that answer it.

  - name: qa_answer_ends
    description: One row per gold unit in a config.

  - name: qa_entries
    description: >
      One row per row or n-tuple to put in a batch, with a flag for each rule that can drop an n-tuple.

  - name: qa_positions
    description: One row per row or n-tuple that ships, with its place in the export.
    data_tests:
      - orders_every_entry:
          arguments: {entries: ref('qa_entries')}

  - name: qa_answer_tokens
    description: >
      One row per positive, with its tokens up to the answer's end. Empty without a token limit.

  - name: qa_collisions
    description: One row per source, config and layout, as in `xbrl_collisions`.

  - name: qa_benchmark
    description: >
      One row per text of a held-out question in a config, with the held-out questions that it answers.

unit_tests:
  - name: questions_in_the_same_words_share_their_answers
    model: qa_answers
    given:
      - input: ref('qa_rows')
        rows:
          - {row_id: a, wording_id: revenue, split: train}
          - {row_id: b, wording_id: revenue, split: train}
          - {row_id: c, wording_id: debt, split: test}
      - input: ref('qa_evidence')
        rows:
          - {row_id: a, unit_id: 1, role: gold}
          - {row_id: b, unit_id: 2, role: holds_answer}
          - {row_id: c, unit_id: 3, role: related_paragraph}
      - input: ref('qa_units')
        format: sql
        rows: select range as unit_id, 10 * range as text_id from range(1, 4)
    expect:
      format: csv
      rows: |
        wording_id,text_id,is_certain,is_train_gold
        revenue,10,true,true
        revenue,20,true,false
        debt,30,false,false
