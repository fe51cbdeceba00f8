models:
  - name: filing_chunk_traits
    description: >
      One row per chunk of a usable filing, with what decides where it can stand in a row.

  - name: filing_cues
    description: One row per cue of a seed and chunk that has all of its words, in any order.

  - name: filing_explanations
    description: >
      One row per sentence of MD&A that reports a rise or a fall, where it or the next two say why.
    data_tests:
      - unique_key: {arguments: {columns: [chunk_key, place]}}

  - name: filing_figures
    description: >
      One row per figure that a filing gives for its own period, with its name and a flag for each
      rule that can keep it from being asked.
    data_tests:
      - unique_key: {arguments: {columns: [filing_key, concept, qtrs, dimensions]}}

  - name: filing_filers
    description: >
      One row per filing, with the names and the calendar that queries use for it, and its split.
    data_tests:
      - unique_key: {arguments: {columns: [filing_key]}}

  - name: filing_labels
    description: One row per row label that can stand in a query by itself, as a phrase.
    data_tests:
      - unique_key: {arguments: {columns: [concept, label]}}

  - name: filing_lines
    description: >
      One row per concept that has a plain name in a filing, with the other ways to ask for it.
    data_tests:
      - unique_key: {arguments: {columns: [filing_key, concept]}}

  - name: filing_numbers
    description: >
      One row per distinct number that a chunk prints, tagged or not, with a key that ignores its
      scale.

  - name: filing_own_facts
    description: >
      One row per fact that a filing gives for its own period, at the best place that prints it.

  - name: filing_slices
    description: One row per set of dimensions that facts carry, in words if a query can name it.
    data_tests:
      - unique_key: {arguments: {columns: [dimensions]}}

  - name: filing_terms
    description: One row per chunk and distinct stem in it, stop words aside.

unit_tests:
  - name: a_number_has_one_key_at_every_scale_and_a_date_has_none
    model: filing_numbers
    given:
      - {input: ref('filing_patterns'), rows: []}
      - input: ref('filing_filers')
        rows: [{filing_key: 1, company_key: 1, is_usable: true}]
      - input: ref('chunks')
        rows: [{filing_key: 1, chunk_key: 1, text: "On June 30, 2024: $1.25 million, or 1,250"}]
    expect:
      rows:
        - {printed: "$1.25 million", number_key: 1250000000, digits: 3, has_unit: true}
        - {printed: "1,250", number_key: 1250000000, digits: 3, has_unit: false}

  - name: a_figure_is_asked_only_if_its_name_and_slice_have_one_meaning
    model: filing_figures
    given:
      - {input: ref('filing_patterns'), rows: []}
      - {input: ref('filing_labels'), rows: []}
      - input: ref('filing_own_facts')
        format: csv
        rows: |
          filing_key,chunk_key,qtrs,concept,dimensions,value,shown,place,is_disputed
          1,1,4,Sales,retail,70,70,table,false
          1,1,4,Sales,segment one,30,30,table,false
          1,1,4,Debt,retail,10,10,table,false
          1,1,4,Loans,retail,12,12,table,false
      - input: ref('filing_lines')
        rows:
          - {filing_key: 1, concept: Sales, name: revenue}
          - {filing_key: 1, concept: Debt, name: debt}
          - {filing_key: 1, concept: Loans, name: debt}
      - input: ref('filing_slices')
        rows:
          - {dimensions: retail, member: Retail, slice: " in Retail"}
          - {dimensions: segment one, member: Segment One, slice: " in Segment One"}
      - input: ref('chunks')
        rows: [{filing_key: 1, chunk_key: 1, text: "Retail | 70 | Wholesale | 30"}]
    expect:
      format: csv
      rows: |
        shown,is_ambiguous,is_unwieldy_slice,is_kept
        70,false,false,true
        30,false,true,false
        10,true,false,false
        12,true,false,false

  - name: an_untagged_filing_joins_its_namesake_and_a_blank_one_is_flagged
    model: filing_filers
    given:
      - {input: ref('financebench_company_years'), rows: []}
      - {input: ref('xbrl_rewrites'), rows: []}
      - input: ref('filings')
        format: csv
        rows: |
          filing_key,filing_id,cik,company,form,fiscal_year,fiscal_period,period_end
          1,a,7,Acme Corp,10-K,2005,FY,2005-12-31
          2,b,,ACME CORP,10-Q,,,2006-06-30
          3,c,,,10-K,,,
    expect:
      format: csv
      rows: |
        filing_key,cik,company_key,form,fiscal_years,has_no_company,has_no_period,is_kept
        1,7,1,10-K,calendar,false,false,true
        2,7,1,10-Q,unnamed,false,false,true
        3,,,10-K,unnamed,true,true,false
