models:
  - name: xbrl_windows
    description: "One row per distinct document that ships in a config: a run of one page's lines."

  - name: xbrl_texts
    description: One row per distinct document that ships in a config, as text.

  - name: xbrl_answers
    description: >
      One row per row of a config and shipped document that answers it: any of the same company
      that shows the same amount, with either sign, or another filer's with the very same line.

  - name: xbrl_row_keys
    description: >
      One row per row of a config, with the keys of its documents and of all those that answer it.

  - name: xbrl_answer_ends
    description: One row per positive, cut after its answer line.

  - name: xbrl_entries
    description: >
      One row per row or n-tuple to put in a batch, with a flag for each rule that can drop an n-tuple.

  - name: xbrl_positions
    description: One row per row or n-tuple that ships, with its place in the export.
    data_tests:
      - orders_every_entry:
          arguments: {entries: ref('xbrl_entries')}

  - name: xbrl_answer_tokens
    description: >
      One row per positive, with its tokens up to the answer's end. Empty without a token limit.

  - name: xbrl_published
    description: >
      One row per query in a config, as published, but with keys of `xbrl_texts` for its documents.

  - name: xbrl_benchmark
    description: >
      One row per document of a held-out row, with the held-out rows that it answers: those of its
      company and period whose amount it shows.

  - name: xbrl_overlap
    description: One row per outside benchmark, with the train questions that fall in its years.

unit_tests:
  - name: a_window_of_the_same_company_that_shows_the_amount_answers
    model: xbrl_answers
    given:
      - input: ref('xbrl_rows')
        rows: [{config: section, question_id: 1, is_kept: true}]
      - input: ref('xbrl_questions')
        rows: [{question_id: 1, company_id: 1, page_id: 1, value: -50, is_kept: true}]
      - input: ref('xbrl_pages')
        rows:
          - {page_id: 1, company_id: 1, ddate: 2010-03-31}
          - {page_id: 2, company_id: 1, ddate: 2009-12-31}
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
      rows: [{document_key: 11}, {document_key: 12}, {document_key: 21}]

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

  - name: an_ntuple_needs_its_negatives_and_its_whole_answer
    model: xbrl_entries
    overrides:
      vars: {formats: [sentence-transformers], ntuple_negatives: 2, ntuple_token_limit: 100}
    given:
      - input: ref('xbrl_row_keys')
        format: sql
        rows: |
          select 'page' as config, *
          from (values (1, [1, 2], [7, 8, 9]), (2, [3], [7])) as keys (row_key, positives, negatives)
      - input: ref('xbrl_answer_tokens')
        rows:
          - {config: page, row_key: 1, positive: 1, tokens: 100}
          - {config: page, row_key: 1, positive: 2, tokens: 101}
    expect:
      format: csv
      rows: |
        layout,row_key,positive,is_short,is_cut_off,is_kept
        triplets,1,0,,,true
        triplets,2,0,,,true
        ntuples,1,1,false,false,true
        ntuples,1,2,false,true,false
        ntuples,2,1,true,false,false
