models:
  - name: xbrl_triplets
    description: One row per query in a config.
    columns:
      - name: config
        description: >
          `section` (windows of a statement) or `page` (whole columns).
      - name: row_id
        description: Names the fact asked. A fact has the same id and query in both configs.
      - name: split
        description: >
          `train`, `validation` or `test`, by company.
      - name: position
        description: The row's place in its config and split as exported, from 0.
      - name: query
        description: A question with one answer.
      - name: document
        description: The positive, which shows the answer.
      - name: hard_negatives
        description: >
          Documents that differ from the positive in one thing and do not show the answer.
      - name: negative_axes
        description: What each negative differs in.
      - name: meta_answer_line
        description: The line of the positive that answers.
      - name: meta_query_style
        description: The form of the query, from `xbrl_query_wordings`.
      - name: meta_line_source
        description: >
          Where the query's name for the line comes from: `label`, `name`, `synonym` or `taxonomy`.
      - name: meta_adsh
        description: The accession number of the filing that the positive comes from.
      - name: meta_cik
        description: The company's CIK.
      - name: meta_tag
        description: The fact's XBRL tag.
      - name: meta_ddate
        description: The fact's date, which DERA rounds to a month end.
      - name: meta_qtrs
        description: The quarters that the fact spans, or 0 for a balance.
      - name: meta_uom
        description: The fact's unit.
      - name: meta_segments
        description: The fact's `segments` as in `num`, or null.
      - name: meta_coreg
        description: The fact's co-registrant as in `num`, or null.
      - name: meta_value
        description: The value as in `num`. The statement may show it with the other sign.
      - name: meta_stmt
        description: >
          The positive's statement: IS, BS, CF, CI, SI or UN.
      - name: meta_form
        description: The filing's form.
