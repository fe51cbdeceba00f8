models:
  - name: item_duplicates
    description: One row per positive that is nearly the same text as an earlier one, in any filing.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id]}

  - name: item_rows
    description: One row per heading that the rephraser saw, with its best query.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id]}

  - name: item_specificity
    description: >
      One row per chosen row, with two measures: how rare the rarest term is that its query and
      positive share, among all the positives, and what share of its heading's terms the positive
      holds.
    data_tests:
      - unique_key:
          arguments: {columns: [passage_id]}

unit_tests:
  - name: a_trimmed_or_edited_copy_is_a_duplicate
    model: item_duplicates
    overrides:
      vars: {items_duplicate_overlap: 0.7}
    given:
      - input: ref('item_headings')
        format: sql
        rows: select range as passage_id, range as filing_id, '1' as item, range as lot from range(1, 5)
      - {input: ref('item_queries'), format: sql, rows: "select range as passage_id, true as is_kept from range(1, 5)"}
      - input: ref('item_passages')
        rows:
          - passage_id: 1
            body: >-
              Acme builds large pumps, ships them worldwide, services older units, leases spare
              machines, trains plant workers, audits safety records, recycles worn parts.
          - passage_id: 2
            body: >-
              Bolt builds large pumps, ships them worldwide, services older units, leases spare
              machines, trains plant workers.
          - passage_id: 3
            body: >-
              Cog brews strong coffee, ships them worldwide, services older units, leases spare
              machines, roasts green beans, designs paper cups, opens corner shops.
          - {passage_id: 4, body: Nothing here is like any other passage.}
    expect:
      rows: [{passage_id: 2, original_id: 1}]

  - name: rows_need_a_question_of_their_own_and_a_turn
    model: item_rows
    overrides:
      vars: {llm: openai, items_filing_rows: 1, items_rivals: 3, items_item_share: 1}
    given:
      - input: ref('item_headings')
        format: sql
        rows: >
          select range as passage_id, range as row_id, 'f' as filing_id, '1' as item, '' as heading,
          range as lot, false as is_group_banner_heading, true as is_kept from range(1, 8)
      - {input: ref('item_duplicates'), rows: [{passage_id: 3, original_id: 9}]}
      - {input: ref('item_questions'), rows: [{passage_id: 6, error: Timed out}]}
      - input: ref('item_queries')
        format: csv
        rows: |
          passage_id,query,rival_count,is_kept
          1,Same?,5,true
          2,same?,5,true
          3,Copy?,5,true
          4,Fragile?,1,true
          5,Robust?,3,true
    expect:
      format: csv
      rows: |
        passage_id,is_duplicate_query,is_duplicate_positive,is_spare_row,is_rephrase_failed,is_no_question,is_kept
        1,true,false,false,false,false,false
        2,true,false,false,false,false,false
        3,false,true,false,false,false,false
        4,false,false,true,false,false,false
        5,false,false,false,false,false,true
        6,false,false,false,true,false,false
        7,false,false,false,false,true,false
