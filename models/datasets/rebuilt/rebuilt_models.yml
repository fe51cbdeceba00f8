models:
  - name: rebuilt_tables
    description: >
      One row per statement that is set as a table: a consolidated page, beside up to two earlier
      columns of the same filing.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id]}

  - name: rebuilt_lines
    description: One row per line of a table, with its figures from the latest column back.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, position]}

  - name: rebuilt_parts
    description: One row per line of a table, with the heading that it stands under and its part.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, position]}

  - name: rebuilt_documents
    description: >
      One row per table as text: whole under its company and title, and each part without them.
    data_tests:
      - unique_key:
          arguments: {columns: [document_key]}

  - name: rebuilt_line_subjects
    description: One row per line that is rare enough to be asked about with no company named.

  - name: rebuilt_statement_subjects
    description: One row per metric or line that is asked of a whole statement.

  - name: rebuilt_queries
    description: >
      One row per question about a table, with its query and the dates and amounts that it asks for.
    data_tests:
      - unique_key:
          arguments: {columns: [row_id]}

  - name: rebuilt_published
    description: One row per question offered to the mix, with keys of `rebuilt_texts`.
    data_tests:
      - keeps_contract:
          arguments: {texts: ref('rebuilt_texts'), answers: ref('rebuilt_answers')}

  - name: rebuilt_texts
    description: One row per table that is offered, with its text and what it shows.

  - name: rebuilt_answers
    description: One row per question offered to the mix and document that answers it, or may.

unit_tests:
  - name: a_table_has_every_line_of_its_columns_in_words_that_stand_alone
    model: rebuilt_lines
    given:
      - input: ref('rebuilt_tables')
        format: sql
        rows: |
          select 1 as page_id, 1 as filing_id, 1 as report, 4 as qtrs,
            [date '2023-12-31', date '2022-12-31'] as ddates
      - input: ref('xbrl_placements')
        format: csv
        rows: |
          filing_id,report,slice_id,uom,line,label_id,ddate,qtrs,value,is_negated,is_balance,is_opening
          1,1,0,USD,1,1,2023-12-31,4,5000,true,false,false
          1,1,0,USD,1,1,2022-12-31,4,6000,true,false,false
          1,1,0,USD,2,2,2022-12-31,4,1000,false,false,false
          1,1,0,USD,3,3,2021-12-31,0,2000,false,true,true
          1,1,0,USD,3,3,2022-12-31,0,3000,false,true,true
      - input: ref('xbrl_labels')
        format: csv
        rows: |
          label_id,label,plain_name,is_per_share
          1,Inventories,,false
          2,Other,other investing cash flows,false
          3,Opening cash,,false
      - input: ref('xbrl_phrases')
        format: csv
        rows: |
          label_id,source,phrase,is_clear,is_change
          1,label,change in inventories,true,true
          2,label,other,false,false
      - {input: ref('xbrl_patterns'), rows: []}
    expect:
      rows:
        - {label: Change in inventories, figures: "[-5000.0, -6000.0]", scale: 1000}
        - {label: Other investing cash flows, figures: "[NULL, 1000.0]", scale: 1000}
        - {label: Opening cash, figures: "[3000.0, 2000.0]", scale: 1000}

  - name: a_heading_covers_the_lines_that_add_up_to_its_total
    model: rebuilt_parts
    overrides:
      vars: {mix_min_part_lines: 2, mix_max_part_lines: 5}
    given:
      - input: ref('rebuilt_lines')
        format: csv
        rows: |
          page_id,position,label,figures,is_per_share
          1,1,Sales,[90],false
          1,2,Gross profit,[40],false
          1,3,Rent,[7],false
          1,4,Wages,[8],false
          1,5,Total operating expenses,[15],false
          1,6,Total income,[25],false
      - {input: ref('xbrl_patterns'), rows: []}
      - {input: ref('xbrl_rewrites'), rows: []}
    expect:
      format: csv
      rows: |
        position,heading,part
        1,,1
        2,,1
        3,Operating expenses:,2
        4,Operating expenses:,2
        5,Operating expenses:,2
        6,,2

  - name: a_line_is_rare_by_its_tag_its_label_and_the_labels_that_hold_it
    model: rebuilt_line_subjects
    overrides:
      vars: {mix_line_companies: 1}
    given:
      - input: ref('rebuilt_tables')
        rows: [{page_id: 1, is_drawn: true, stmt: IS, qtrs: 4}]
      - input: ref('rebuilt_parts')
        format: sql
        rows: |
          select 1 as page_id, 1 as part, range as position, range as label_id,
            'L' || range as label, 'Revenues:' as heading, '' as meaning, false as is_per_share,
            [1, 1] as figures, true as is_comparable
          from range(1, 5)
      - input: ref('xbrl_labels')
        format: csv
        rows: |
          label_id,tag,label
          1,Ore,Iron ore
          2,Fees,Handling fees
          3,Benefit,Tax benefit
          4,Excess,Excess tax benefit
          5,Fees,Fees
      - input: ref('xbrl_phrases')
        format: sql
        rows: |
          select *, 'label' as source, true as is_sayable, [phrase] as name_keys
          from (
            values (1, 'iron ore'), (2, 'handling fees'), (3, 'tax benefit'),
              (4, 'excess tax benefit')
          ) as phrases (label_id, phrase)
      - input: ref('xbrl_lines')
        format: sql
        rows: |
          from (values (1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (2, 5)) as filed (filing_id, label_id)
      - input: ref('xbrl_filings')
        rows: [{filing_id: 1, company_id: 1}, {filing_id: 2, company_id: 2}]
      - {input: ref('xbrl_line_names'), rows: []}
      - {input: ref('xbrl_patterns'), rows: []}
    expect:
      rows:
        - subject: iron ore under revenues
          other: handling fees
          traits: "[NULL, two_lines, NULL]"

  - name: a_metric_needs_plain_names_and_only_a_quotient_is_a_ratio
    model: rebuilt_statement_subjects
    given:
      - input: ref('rebuilt_tables')
        rows: [{page_id: 1, is_drawn: true, stmt: BS}, {page_id: 2, is_drawn: true, stmt: BS}]
      - input: ref('rebuilt_lines')
        format: csv
        rows: |
          page_id,plain_name,meaning,figures,is_comparable,label
          1,change in a,change in a,"[9, 7]",true,A
          1,change in b,change in b,"[4, 2]",true,B
          2,change in a,change in a,"[9, 7]",true,A
          2,,change in b,"[4, 3]",true,B
      - input: ref('mix_metrics')
        rows: [{metric: gap, is_ratio: false, stmt: BS, needs: change in a|change in b}]
      - {input: ref('xbrl_synonyms'), rows: []}
      - {input: ref('xbrl_patterns'), rows: []}
    expect:
      rows: [{page_id: 1, subject: gap, traits: "[metric, NULL, NULL]"}]

  - name: a_wording_fits_the_figures_and_settles_the_columns_that_are_asked_for
    model: rebuilt_queries
    given:
      - input: ref('rebuilt_tables')
        format: csv
        rows: |
          page_id,ddate,ddates,qtrs,now,before
          1,2023-12-31,"[2023-12-31, 2022-12-31]",4,2023,2022
      - input: ref('rebuilt_line_subjects')
        format: csv
        rows: |
          kind,page_id,subject,amounts_now,amounts_before,traits
          line,1,rent,[5],[5],[]
      - input: ref('rebuilt_statement_subjects')
        format: csv
        rows: |
          kind,page_id,subject,amounts_now,amounts_before,traits
          statement,1,rent,[5],[4],[change]
          statement,1,toll,[3],[3],[]
      - input: ref('mix_wordings')
        format: csv
        rows: |
          kind,needs,wording
          line,,{line} in {before}
          line,change,When was {line} higher?
          statement,change,Did {line} rise in {now}?
      - {input: ref('xbrl_rewrites'), rows: []}
    expect:
      rows:
        - {query: rent in 2022, amounts: "[5.0]", ddates: "[2022-12-31]"}
        - {query: "Did rent rise in 2023?", amounts: "[5.0, 4.0]", ddates: "[2023-12-31, 2022-12-31]"}

  - name: another_period_is_a_negative_if_it_shows_the_line_but_no_asked_column
    model: rebuilt_published
    given:
      - input: ref('rebuilt_queries')
        format: csv
        rows: |
          row_id,row_lot,kind,page_id,part,meanings,amounts,ddates
          a,0,line,1,1,[Ore],[5],[2023-12-31]
          b,0,line,1,1,[Ore],"[5, 4]","[2023-12-31, 2022-12-31]"
          c,0,line,1,1,[Ore],"[5, 4]",
      - input: ref('rebuilt_tables')
        format: csv
        rows: |
          page_id,is_drawn,company_id,stmt,ddate
          1,true,1,IS,2023-12-31
          2,false,1,IS,2022-12-31
      - input: ref('rebuilt_documents')
        format: csv
        rows: |
          document_key,page_id,part,meanings,amounts,ddates
          1,1,1,[Ore],"[5, 4]","[2023-12-31, 2022-12-31]"
          2,2,1,[Ore],"[3, 2]","[2022-12-31, 2021-12-31]"
          3,2,2,[Rent],"[8, 9]","[2022-12-31, 2021-12-31]"
    expect:
      rows:
        - {row_id: a, hard_negatives: "[2]", negative_axes: "[fiscal_year]"}
        - {row_id: b, hard_negatives: "[]", negative_axes: "[]"}
        - {row_id: c, hard_negatives: "[]", negative_axes: "[]"}

  - name: a_line_answers_in_the_asked_period_and_with_no_company_named_at_any_company
    model: rebuilt_answers
    given:
      - input: ref('rebuilt_published')
        format: csv
        rows: |
          row_id,kind,company_id,label,meanings,amounts,ddates
          a,line,1,ore,[Ore],[5],[2023-12-31]
          b,statement,1,,[Ore],[5],
      - input: ref('rebuilt_texts')
        format: csv
        rows: |
          document_key,company_id,label_ids,amounts,ddates
          1,1,[1],[9],[2023-12-31]
          2,1,[3],[5],[2021-12-31]
          3,1,[1],[9],[2021-12-31]
          4,2,[1],[9],[2021-12-31]
          5,2,[2],[9],[2023-12-31]
          6,2,[3],[5],[2023-12-31]
      - input: ref('xbrl_labels')
        rows:
          - {label_id: 1, meaning: Ore, label: Stockpiles}
          - {label_id: 2, meaning: Rock, label: Ore}
          - {label_id: 3, meaning: Cash, label: Cash}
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
        b,3
