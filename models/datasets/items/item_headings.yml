models:
  - name: item_headings
    description: One row per usable passage.
    columns:
      - name: row_id
        data_tests: [unique]

  - name: item_briefs
    description: >
      One row per heading to turn into a question, with everything that the rephraser is shown.

  - name: item_locations
    description: >
      One row per subject, with the words by which `drops` tells a reader where to find it.

unit_tests:
  - name: a_paid_rephraser_gets_a_few_headings_item_by_item
    model: item_headings
    overrides:
      vars:
        llm: openai
        items_filing_rows: 1
        items_spare_headings: 1
        items_spare_negatives: 0
        items_min_negatives: 2
        items_same_item_negatives: 1
        items_positive_numeric_share: 0.1
        items_ship_judgement_calls: false
    given:
      - input: ref('item_filings')
        rows: [{filing_id: f, is_bad_entity: false, is_no_fiscal_year: false, is_financebench_year: false,
                is_other_company: false}]
      - input: ref('item_passages')
        format: sql
        rows: select range as passage_id, if(range = 4, 0.12, 0) as numeric_share, true as is_kept from range(1, 6)
      - input: ref('item_subjects')
        format: sql
        rows: >
          select range as passage_id, 'f' as filing_id, ['1', '1', '7', '7', '2'][range] as item,
          range as position, 'Heading' as heading, range / 10 as lot, false as is_generic_heading,
          false as is_banner_heading, false as is_caption_heading, false as is_repeated_heading,
          false as is_group_banner_heading from range(1, 6)
    expect:
      format: csv
      rows: |
        passage_id,is_numeric_positive,is_below_min_negatives,is_spare_heading,is_kept
        1,false,false,false,true
        2,false,false,true,false
        3,false,false,false,true
        4,true,false,false,false
        5,false,true,false,false
