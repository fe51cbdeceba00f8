models:
  - name: xbrl_members
    description: One row per `Axis=Member` pair of each spelling of a slice, in words.

unit_tests:
  - name: both_layouts_give_a_co_registrant_the_same_words
    model: xbrl_members
    given:
      - input: ref('stg_dera__facts')
        format: csv
        rows: |
          segments,coreg
          ,RiverPowerCo
          LegalEntity=RiverPowerCo;,RiverPowerCo
          Geographical=CN;BusinessSegments=GreaterChinaSegment;,
          "InvestmentIdentifier=Acme Corp; first lien, 9.5%;",
      - input: ref('xbrl_countries')
        format: csv
        rows: |
          code,country
          CN,China
      - input: ref('xbrl_rewrites')
        rows: []
      - input: ref('xbrl_axes')
        rows: []
    expect:
      format: csv
      rows: |
        title,member
        Entity,River Power Co
        Entity,River Power Co
        Geography,China
        Segment,Greater China
        Investment,"Acme Corp; first lien, 9.5%"
