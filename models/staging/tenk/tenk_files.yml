models:
  - name: tenk_files
    description: One row per file of `tenk` or `tenq`, with its filer and a flag for each rule.
    columns:
      - name: source_file
        description: The file's path within the folder given, or its name in the download cache.
      - name: ticker
        description: The first of the `tickers` that the cover tags, usually the common stock's.
      - name: fiscal_period
        description: FY for a 10-K, and Q1, Q2 or Q3 for a 10-Q.
      - name: is_kept
        description: Whether the file is a filing of its input's form, and the first copy of it.

unit_tests:
  - name: takes_the_filer_from_the_best_source
    model: tenk_files
    given:
      - input: ref('tenk_documents')
        rows:
          - input: tenk
            source_file: tagged.htm
            inline_xbrl: "{cik: 1, company: Tagged, fiscal_year: 2024}"
            header: "{cik: 9, company: HEADER, year_end: '20250131'}"
          - input: tenk
            source_file: submission.txt
            header: "{cik: 2, company: HEADER, year_end: '20100131'}"
            cover: "{company: Cover}"
          - input: tenk
            source_file: 0-1.htm.gz
            cover: "{cik: 9, company: Cover, fiscal_year: 2013}"
          - input: tenk
            source_file: weeks.htm
            cover: "{company: Cover, fiscal_year: 2016}"
            header: "{year_end: '20170201'}"
          - input: tenk
            source_file: 0000000004/10-K/0000000009-15-000003/primary-document.html
            cover: "{cik: 9, company: Cover, fiscal_year: 2014}"
      - input: ref('tenk_downloads')
        rows:
          - {input: tenk, path: /cache/tenk/0-1.htm.gz, adsh: 0-1, cik: 3, company: DERA, fiscal_year: 2012}
    expect:
      rows:
        - {source_file: tagged.htm, cik: 1, company: Tagged, fiscal_year: 2024, adsh: null}
        - {source_file: submission.txt, cik: 2, company: HEADER, fiscal_year: 2010, adsh: null}
        - {source_file: 0-1.htm.gz, cik: 3, company: DERA, fiscal_year: 2012, adsh: 0-1}
        - {source_file: weeks.htm, cik: null, company: Cover, fiscal_year: 2016, adsh: null}
        - source_file: 0000000004/10-K/0000000009-15-000003/primary-document.html
          cik: 4
          company: Cover
          fiscal_year: 2014
          adsh: 0000000009-15-000003

  - name: keeps_one_copy_of_each_10k
    model: tenk_files
    given:
      - input: ref('tenk_documents')
        rows:
          - {input: tenk, source_file: a.htm, text_checksum: same, section_count: 9}
          - {input: tenk, source_file: b.txt, text_checksum: same, section_count: 9, header: "{adsh: '0-1'}"}
          - {input: tenk, source_file: amended.htm, text_checksum: same, section_count: 4, cover: "{form: '10-K/A'}"}
          - {input: tenk, source_file: quarter.htm, text_checksum: other, section_count: 9, cover: "{form: '10-Q'}"}
          - {input: tenk, source_file: letter.htm, text_checksum: none, section_count: 0}
          - {input: tenk, source_file: cut.htm.gz, failure: unreadable_file}
      - input: ref('tenk_downloads')
        rows: []
    expect:
      rows:
        - {source_file: a.htm, is_kept: false, is_duplicate: true, is_other_form: false, has_no_items: false}
        - {source_file: b.txt, is_kept: true, is_duplicate: false, is_other_form: false, has_no_items: false}
        - {source_file: amended.htm, is_kept: true, is_duplicate: false, is_other_form: false, has_no_items: false}
        - {source_file: quarter.htm, is_kept: false, is_duplicate: false, is_other_form: true, has_no_items: false}
        - {source_file: letter.htm, is_kept: false, is_duplicate: false, is_other_form: false, has_no_items: true}
        - {source_file: cut.htm.gz, is_kept: false, is_duplicate: false, is_other_form: false, has_no_items: false}

  - name: keeps_each_form_under_its_own_input
    model: tenk_files
    given:
      - input: ref('tenk_documents')
        rows:
          - {input: tenk, source_file: k.htm, checksum: k, section_count: 9, cover: "{form: '10-K'}"}
          - {input: tenq, source_file: k.htm, checksum: k, section_count: 9, cover: "{form: '10-K'}"}
          - {input: tenk, source_file: k_d2.htm, checksum: k2, text_checksum: k2, section_count: 9}
          - {input: tenq, source_file: q.htm, checksum: q, section_count: 9, cover: "{form: '10-Q'}"}
          - {input: tenk, source_file: x.htm, checksum: x, text_checksum: x, section_count: 9}
          - {input: tenq, source_file: x.htm, checksum: x, text_checksum: z, section_count: 9}
      - input: ref('tenk_downloads')
        rows: []
    expect:
      rows:
        - {input: tenk, source_file: k.htm, is_kept: true}
        - {input: tenq, source_file: k.htm, is_kept: false}
        - {input: tenk, source_file: k_d2.htm, is_kept: false}
        - {input: tenq, source_file: q.htm, is_kept: true}
        - {input: tenk, source_file: x.htm, is_kept: true}
        - {input: tenq, source_file: x.htm, is_kept: false}
