models:
  - name: item_passages
    description: One row per passage, which is a subject's text cut to length.
    columns:
      - name: passage_id
        data_tests: [unique]

unit_tests:
  - name: passages_join_their_sub_points_and_end_with_a_paragraph
    model: item_passages
    overrides:
      vars: {items_min_words: 2, items_max_words: 6, items_passage_numeric_share: 0.15}
    given:
      - {input: ref('item_patterns'), rows: []}
      - input: ref('item_subjects')
        format: csv
        rows: |
          passage_id,filing_id,position,last_position,is_kept
          1,f,1,2,true
          3,f,3,3,true
          4,f,4,4,true
          5,f,5,5,true
      - input: ref('tenk_sections')
        rows:
          - {filing_id: f, position: 1, body: We sell pumps.}
          - {filing_id: f, position: 2, heading: Valves, body: And valves.}
          - {filing_id: f, position: 3, body: "One two three.\n\nFour five six.\n\nSeven."}
          - {filing_id: f, position: 4, body: "One two.\n\nAs follows:\n\nFive six seven."}
          - {filing_id: f, position: 5, body: One two three four five six seven.}
    expect:
      rows:
        - {passage_id: 1, body: "We sell pumps.\n\nValves\n\nAnd valves.", is_kept: true}
        - {passage_id: 3, body: "One two three.\n\nFour five six.", is_kept: true}
        - {passage_id: 4, body: One two., is_kept: true}
        - {passage_id: 5, body: "", is_kept: false}

  - name: passages_that_are_not_prose_on_a_subject_are_flagged
    model: item_passages
    overrides:
      vars: {items_min_words: 1, items_max_words: 20, items_passage_numeric_share: 0.15}
    given:
      - {input: ref('item_patterns'), rows: []}
      - input: ref('item_subjects')
        format: csv
        rows: |
          passage_id,filing_id,position,last_position,is_kept
          1,f,1,1,true
          2,f,2,2,true
          3,f,3,3,true
          4,f,4,4,true
      - input: ref('tenk_sections')
        format: csv
        rows: |
          filing_id,position,body
          f,1,Operating income 1 (18.8)
          f,2,This report has forward-looking statements.
          f,3,Below is a summary of the principal risks.
          f,4,Wemaybesubjecttounknownorcontingentliabilities
    expect:
      format: csv
      rows: |
        passage_id,is_numeric_passage,is_boilerplate,is_risk_summary,is_whitespace_loss
        1,true,false,false,false
        2,false,true,false,false
        3,false,false,true,false
        4,false,false,false,true

  - name: lead_ins_to_missing_tables_go_and_fragments_are_flagged
    model: item_passages
    overrides:
      vars: {items_min_words: 1, items_max_words: 40, items_passage_numeric_share: 1}
    given:
      - {input: ref('item_patterns'), rows: []}
      - input: ref('item_subjects')
        format: csv
        rows: |
          passage_id,filing_id,position,last_position,is_kept
          1,f,1,1,true
          2,f,2,2,true
          3,f,3,3,true
      - input: ref('tenk_sections')
        rows:
          - {filing_id: f, position: 1, body: "Sales rose. The table below has U.S. sales:\n\nCosts fell."}
          - {filing_id: f, position: 2, body: "We sell:\n\n• pumps.\n\nCash flows were as follows:"}
          - {filing_id: f, position: 3, body: (1) Includes savings.}
    expect:
      rows:
        - {passage_id: 1, body: "Sales rose.\n\nCosts fell.", is_fragment: false}
        - {passage_id: 2, body: "We sell:\n\n• pumps.", is_fragment: false}
        - {passage_id: 3, body: (1) Includes savings., is_fragment: true}
