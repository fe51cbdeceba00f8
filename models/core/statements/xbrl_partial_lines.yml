models:
  - name: xbrl_partial_lines
    description: One row per line that is only a part of what its tag's plain name says.
    data_tests:
      - unique_key:
          arguments: {columns: [adsh, report, tag]}

unit_tests:
  - name: sales_beside_wider_revenue_are_a_part
    model: xbrl_partial_lines
    given:
      - input: ref('stg_dera__lines')
        format: csv
        rows: |
          adsh,report,inpth,tag,plabel
          alone,2,false,SalesRevenueNet,Net sales
          alone,2,false,CostOfRevenue,Total cost of sales
          alone,3,false,Revenues,Total revenues
          bank,2,false,SalesRevenueNet,Revenue
          bank,2,false,NoninterestIncome,Total noninterest income
          club,2,false,SalesRevenueNet,Net sales
          club,2,false,SalesAndDues,Total revenues
      - input: ref('xbrl_line_names')
        rows: [{tag: SalesRevenueNet, not_beside: Revenues | NoninterestIncome}]
    expect:
      rows: [{adsh: bank, tag: SalesRevenueNet}, {adsh: club, tag: SalesRevenueNet}]
