models:
  - name: xbrl_windows
    description: "One row per distinct document that ships in a config: a run of one page's lines."

  - name: xbrl_texts
    description: One row per distinct document that ships in a config, as text.

  - name: xbrl_answers
    description: >
      One row per row of a config and shipped document that answers it: any of the same company
      that shows the same amount, with either sign, or another filer's with the very same line. Only those
      of its own company and period are certain.

  - name: xbrl_published
    description: One row per query in a config, with keys of `xbrl_texts` for its documents.
    data_tests:
      - keeps_contract:
          arguments: {texts: ref('xbrl_texts'), answers: ref('xbrl_answers')}

  - name: xbrl_drops
    description: One row per reason for one thing left out of the XBRL dataset.

  - name: xbrl_drop_counts
    description: One row per stage and reason of the XBRL dataset.

  - name: xbrl_funnel
    description: One row per stage of the XBRL dataset.
    data_tests: [balances]

unit_tests:
  - name: a_window_of_the_same_company_that_shows_the_amount_answers
    model: xbrl_answers
    given:
      - input: ref('xbrl_rows')
        rows: [{config: section, question_id: 1, is_kept: true}]
      - input: ref('xbrl_questions')
        rows: [{question_id: 1, company_id: 1, page_id: 1, value: -50, is_kept: true,
                ddate: 2010-03-31, qtrs: 1}]
      - input: ref('xbrl_pages')
        rows:
          - {page_id: 1, company_id: 1, ddate: 2010-03-31, qtrs: 1}
          - {page_id: 2, company_id: 1, ddate: 2009-12-31, qtrs: 1}
          - {page_id: 3, company_id: 2, ddate: 2010-03-31}
      - input: ref('xbrl_page_lines')
        format: sql
        rows: |
          select *, amounts as line_keys
          from (values (1, [10.0, 50, 20]), (2, [50, 50]), (3, [50])) as pages (page_id, amounts)
      - input: ref('xbrl_windows')
        format: csv
        rows: |
          config,document_key,page_id,first_line,last_line
          section,11,1,1,2
          section,12,1,2,3
          section,13,1,3,3
          section,21,2,1,2
          section,31,3,1,1
          page,11,1,1,3
    expect:
      rows:
        - {document_key: 11, is_certain: true}
        - {document_key: 12, is_certain: true}
        - {document_key: 21, is_certain: false}

  - name: another_filers_copy_of_a_distinctive_line_answers
    model: xbrl_answers
    given:
      - input: ref('xbrl_rows')
        rows: [{config: page, question_id: 1, is_kept: true}]
      - input: ref('xbrl_questions')
        rows: [{question_id: 1, company_id: 1, page_id: 1, value: 1234000, is_kept: true}]
      - input: ref('xbrl_pages')
        rows:
          - {page_id: 1, company_id: 1, ddate: 2010-03-31}
          - {page_id: 2, company_id: 2, ddate: 2010-03-31}
          - {page_id: 3, company_id: 2, ddate: 2009-12-31}
      - input: ref('xbrl_page_lines')
        format: sql
        rows: select range as page_id, [1234000.0] as amounts, [7] as line_keys from range(1, 4)
      - input: ref('xbrl_windows')
        format: sql
        rows: |
          select 'page' as config, range as document_key, range as page_id, 1 as first_line,
              1 as last_line
          from range(1, 4)
    expect:
      rows: [{document_key: 1}, {document_key: 2}]
