models:
  - name: dera_filing_copies
    description: One row per row of any quarter's sub.txt, numbered within its filing.
    data_tests:
      - unique_key:
          arguments: {columns: [adsh, copy_number]}

  - name: dera_repeated_filings
    description: One row per copy of a filing beyond the one that is kept.

  - name: stg_dera__filings
    description: One row per filing, even when it is given twice.
    columns:
      - name: adsh
        description: The accession number.
        data_tests: [unique]
      - name: cik
        description: The filer. The prefix of `adsh` is often its agent's CIK instead.
      - name: name
        description: The filer's name on EDGAR, with any suffix such as /DE/.
      - name: sic
        description: Its four-digit industry code.
      - name: form
        description: Such as 10-K or 10-Q/A.
      - name: period
        description: The balance sheet date, rounded to the nearest month end.
      - name: fy
        description: The fiscal year, as the filer numbers it.
      - name: fp
        description: The fiscal period, such as FY or Q2.
      - name: fye
        description: The fiscal year's end, as mmdd.
      - name: filed
        description: The filing date.
      - name: accepted
        description: When EDGAR accepted the filing.
      - name: prevrpt
        description: Whether an amendment has superseded it.
      - name: instance
        description: The file name of its XBRL instance, which usually holds the period's true end.

  - name: stg_dera__facts
    description: >
      One row per readable row of num.txt. DERA's documented key collides now and then, and some
      facts have no filing, so neither is tested here.
    columns:
      - name: version
        description: The taxonomy, such as us-gaap/2024, or the `adsh` for a custom tag.
      - name: ddate
        description: The instant or the end of the period, rounded to a month end.
      - name: qtrs
        description: The period's length in quarters, and 0 for an instant.
      - name: uom
        description: The unit. Per-share amounts carry the bare currency.
      - name: segments
        description: The slice, as unsorted `Axis=Member;` pairs. Null for a total.
      - name: coreg
        description: The co-registrant, or null for the filer itself.
      - name: value
        description: The value as tagged, before any `negating`. Null for a nil fact.
      - name: has_segments_column
        description: False for the layout before December 2024, whose `segments` is always null.

  - name: stg_dera__lines
    description: One row per readable row of pre.txt.
    columns:
      - name: report
        description: The statement's number within the filing.
      - name: line
        description: The line's place in the statement.
      - name: stmt
        description: The kind of statement, such as BS, IS, CF, EQ or CI.
      - name: inpth
        description: Whether the value is shown in parentheses within another line's label.
      - name: plabel
        description: The filer's label.
      - name: negating
        description: Whether the statement shows the value with the opposite sign.

  - name: stg_dera__tags
    description: One row per tag, version and quarter. Empty when no quarter has a tag.txt.
    columns:
      - name: custom
        description: Whether the filer defined the tag.
      - name: datatype
        description: Such as monetary, shares or perShare.
      - name: iord
        description: I for an instant, D for a duration.
      - name: crdr
        description: C for a natural credit, D for a debit.
      - name: tlabel
        description: The taxonomy's label.

  - name: dera_drops
    description: One row per row of a quarter that cannot be read, and per spare copy of a filing.

  - name: dera_funnel
    description: One row per stage of reading the quarters.
    data_tests: [balances]
