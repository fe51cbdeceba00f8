models:
  - name: qa_units
    description: >
      One row per unit, which is a sentence, paragraph or table row of a page, with its text as it
      ships.
    data_tests:
      - unique_key:
          arguments: {columns: [page_id, unit]}
    columns:
      - name: unit_id
        description: The key, which may differ in another build.
      - name: unit
        description: Its place on the page, such as table_3 or text_12.
      - name: text_id
        description: Shared by the units of one source whose text is the same but for case.

unit_tests:
  - name: qa_filler_and_fragments_are_flagged
    model: qa_units
    overrides: {vars: {qa_min_words: 3}}
    given:
      - input: ref('stg_tatqa__units')
        rows: []
      - input: ref('stg_finqa__units')
        rows:
          - {kind: text, number: 0, text: "."}
          - {kind: text, number: 1, text: u.s .}
          - {kind: text, number: 2, text: " rent  was $ 5 ."}
          - {kind: table, number: 0, text: "2019"}
    expect:
      rows:
        - {text: ".", is_filler: true, is_fragment: true}
        - {text: u.s ., is_filler: false, is_fragment: true}
        - {text: rent was $ 5 ., is_filler: false, is_fragment: false}
        - {text: "2019", is_filler: false, is_fragment: false}
