models:
  - name: filing_driver_questions
    description: One row per line whose change from a year before MD&A explains.

  - name: filing_figure_questions
    description: One row per figure that can be asked for.

  - name: filing_item_questions
    description: >
      One row per question of the Item dataset that its judges found sound, moved onto chunks.

  - name: filing_note_questions
    description: One row per subject of the seed that a filing tags as a note, a policy or a table.

  - name: filing_queries
    description: >
      One row per question that is asked, with its query and the layout of its documents.
    data_tests:
      - unique_key: {arguments: {columns: [question_key]}}

  - name: filing_questions
    description: >
      One row per question that a filing could be asked, of any kind, flagged if it is over a quota.
    data_tests:
      - unique_key:
          arguments: {columns: [filing_key, kind, family, topic, slice, qtrs, fixed_query]}

  - name: filing_ratio_questions
    description: >
      One row per measure over several figures that a filing has every input for: a ratio of the
      seed, or the change in one line from a year before.

  - name: filing_subject_questions
    description: >
      One row per subject of the seed that a filing's prose speaks to, such as its headcount or its
      plans for capital spending.

  - name: filing_worded_driver_questions
    description: >
      One row per change that MD&A explains and that no tag proves, asked in the sentence's own
      words: "Networking revenue grew..." Only one chunk of the filing may have a sentence on that
      subject.

unit_tests:
  - name: a_sentence_explains_a_change_only_if_its_figure_and_direction_agree
    model: filing_driver_questions
    given:
      - input: ref('filing_drivers')
        rows: [{topic: revenue, line: revenue, names: revenue}]
      - input: ref('filing_figures')
        format: csv
        rows: |
          figure_key,filing_key,name,slice,member,qtrs,value,earlier_value,is_kept
          1,1,revenue," in Retail",Retail,4,741200000,700000000,true
      - input: ref('filing_explanations')
        format: csv
        rows: |
          filing_key,chunk_key,heading,opening,sentence,says_rose
          1,1,Retail,Sales rose,Sales rose $18 million,true
          1,2,Retail,Sales fell,Sales fell $41 million,false
          1,3,Wholesale,Sales rose,Sales rose $41 million,true
          1,4,Retail,Sales rose,Sales rose $41 million,true
      - input: ref('filing_numbers')
        format: csv
        rows: |
          chunk_key,printed,number_key,digits,has_unit
          1,$18 million,18000000000,2,true
          2,$41 million,41000000000,2,true
          3,$41 million,41000000000,2,true
          4,$41 million,41000000000,2,true
    expect:
      rows: [{topic: revenue, chunk_key: 4, answering: "[4]", rose: true}]

  - name: families_take_turns_within_the_quotas
    model: filing_questions
    overrides:
      vars: {filings_figure_rows: 2, filings_company_rows: 2}
    given:
      - input: ref('filing_filers')
        format: csv
        rows: |
          filing_key,company_key,is_amendment,is_usable,is_kept
          1,1,false,true,true
          2,1,true,true,true
      - input: ref('filing_figure_questions')
        format: csv
        rows: |
          filing_key,kind,family,topic
          1,figure,table,rent
          1,figure,table,debt
          1,figure,table,tax
          1,figure,sentence,backlog
          2,figure,sentence,backlog
      - {input: ref('filing_families'), rows: []}
      - {input: ref('filing_ratio_questions'), rows: []}
      - {input: ref('filing_note_questions'), rows: []}
      - {input: ref('filing_driver_questions'), rows: []}
      - {input: ref('filing_worded_driver_questions'), rows: []}
      - {input: ref('filing_subject_questions'), rows: []}
      - {input: ref('filing_item_questions'), rows: []}
    expect:
      format: csv
      rows: |
        filing_key,family,is_over_filing_quota,is_over_company_quota
        1,table,false,false
        1,table,true,false
        1,table,true,false
        1,sentence,false,false
        2,sentence,false,true

  - name: a_filings_words_stay_text_and_an_amendment_repeats_its_original
    model: filing_queries
    given:
      - {input: ref('xbrl_rewrites'), rows: []}
      - input: ref('filing_wordings')
        rows: [{shape: figure, wording: "{company's} {subject} {when}"}]
      - input: ref('filing_layouts')
        rows: [{header: "{company}"}]
      - input: ref('xbrl_period_wordings')
        format: csv
        rows: |
          kind,fiscal_years,preposition,period
          year,any,in,{year}
          year_end,any,at,the end of {year}
      - input: ref('filing_filers')
        format: csv
        rows: |
          filing_key,company,quarter,ddate,year_end_month,is_kept
          1,{when} 100%s {0},4,2024-12-31,12,true
          2,{when} 100%s {0},4,2024-12-31,12,true
      - input: ref('filing_chunk_traits')
        rows: [{filing_key: 1, chunk_key: 1}, {filing_key: 2, chunk_key: 2}]
      - input: ref('filing_questions')
        format: csv
        rows: |
          question_key,filing_key,chunk_key,is_amendment,kind,shape,names,slice,qtrs,lot,is_kept
          1,1,1,true,figure,figure,[sales]," in ""{} \1""",4,1,true
          2,2,2,false,figure,figure,[sales]," in ""{} \1""",4,1,true
    expect:
      format: csv
      rows: |
        question_key,query,is_kept
        1,"{when} 100%s {0}'s sales in ""{} \1"" in 2024",false
        2,"{when} 100%s {0}'s sales in ""{} \1"" in 2024",true
