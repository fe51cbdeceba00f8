models:
  - name: mix_tables
    description: >
      One row per statement drawn to be set as a table: a consolidated page, beside the same period
      of up to two earlier years.

  - name: mix_table_lines
    description: One row per line of a table, with its figures from the latest year back.

  - name: mix_table_documents
    description: >
      One row per table as text: whole under its company and title, and each part without them.

  - name: mix_line_subjects
    description: One row per line that is rare enough to be asked about with no company named.

  - name: mix_statement_subjects
    description: One row per ratio or line drawn to be asked of a whole statement.

  - name: mix_table_rows
    description: >
      One row per question about a table, with the keys of its documents and what would answer it.

  - name: mix_section_rows
    description: One row per `section` row drawn for the mix, with its negatives shuffled.

  - name: rebuilt_published
    description: One row per question offered to the mix, with keys of `rebuilt_texts`.
    data_tests:
      - keeps_contract:
          arguments: {texts: ref('rebuilt_texts'), answers: ref('rebuilt_answers')}

  - name: rebuilt_texts
    description: One row per window or table that is offered, with its text and what it shows.

  - name: rebuilt_answers
    description: One row per question offered to the mix and document that answers it, or may.

unit_tests:
  - name: columns_are_matched_by_concept_and_turn_under_the_latest_sign
    model: mix_table_lines
    overrides:
      vars: {mix_min_part_lines: 2, mix_max_part_lines: 2}
    given:
      - input: ref('mix_tables')
        format: sql
        rows: select 1 as page_id, 0 as lot, [1, 2] as page_ids
      - input: ref('xbrl_labels')
        rows: [{label_id: 1, is_per_share: false}]
      - input: ref('xbrl_cells')
        format: csv
        rows: |
          page_id,place,concept_id,label_id,uom,value,is_negated,is_own
          1,10,7,1,USD,5000,true,true
          1,20,8,1,USD,1000,false,true
          1,30,9,1,USD,2000,false,false
          1,40,9,1,USD,3000,false,false
          2,50,9,1,USD,4000,false,false
          2,60,9,1,USD,2000,false,false
          2,70,7,1,USD,6000,false,true
    expect:
      rows:
        - {line: 1, part: 1, figures: "[-5000.0, -6000.0]", is_comparable: true, scale: 1000}
        - {line: 2, part: 1, figures: "[1000.0, NULL]", is_comparable: false, scale: 1000}
        - {line: 3, part: 2, figures: "[2000.0, 4000.0]", is_comparable: false, scale: 1000}
        - {line: 4, part: 2, figures: "[3000.0, 2000.0]", is_comparable: false, scale: 1000}

  - name: with_no_company_named_the_line_answers_at_any_company
    model: rebuilt_answers
    given:
      - input: ref('rebuilt_published')
        format: sql
        rows: |
          select *, 1 as company_id, ['Ore'] as meanings, [5] as amounts
          from (values ('a', 'line', 'ore'), ('b', 'statement', null)) as asked (row_id, kind, label)
      - input: ref('rebuilt_texts')
        format: sql
        rows: |
          from (
            values (1, 1, [1], [9]), (2, 1, [3], [5]), (3, 1, [3], [9]),
              (4, 2, [1], [9]), (5, 2, [2], [9]), (6, 2, [3], [5])
          ) as documents (document_key, company_id, label_ids, amounts)
      - input: ref('xbrl_labels')
        rows:
          - {label_id: 1, tag: Ore, label: Stockpiles}
          - {label_id: 2, tag: Rock, label: Ore}
          - {label_id: 3, tag: Cash, label: Cash}
      - input: ref('xbrl_line_names')
        rows: []
    expect:
      format: csv
      rows: |
        row_key,document_key
        a,1
        a,2
        a,4
        a,5
        b,1
        b,2

  - name: a_line_is_rare_by_its_tag_its_label_and_the_labels_that_hold_it
    model: mix_line_subjects
    overrides:
      vars: {mix_line_companies: 1}
    given:
      - input: ref('mix_table_lines')
        format: sql
        rows: |
          select 1 as page_id, 1 as part, range as line, range as label_id, 'L' || range as label,
            '' as meaning, false as is_per_share, [1, 2] as figures, true as is_comparable
          from range(1, 5)
      - input: ref('xbrl_labels')
        format: csv
        rows: |
          label_id,tag,label
          1,Ore,Ore stockpiles
          2,Cash,Money on hand
          3,Benefit,Tax benefit
          4,Excess,Excess tax benefit
          5,Cash,Cash
      - input: ref('xbrl_phrases')
        format: sql
        rows: |
          select *, 'label' as source, true as is_sayable, [phrase] as name_keys
          from (
            values (1, 'ore stockpiles'), (2, 'money on hand'), (3, 'tax benefit'),
              (4, 'excess tax benefit')
          ) as phrases (label_id, phrase)
      - input: ref('xbrl_lines')
        format: sql
        rows: |
          from (values (1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (2, 5)) as filed (filing_id, label_id)
      - input: ref('xbrl_filings')
        rows: [{filing_id: 1, company_id: 1}, {filing_id: 2, company_id: 2}]
      - input: ref('xbrl_line_names')
        rows: []
    expect:
      rows: [{phrase: ore stockpiles, other: money on hand}]
