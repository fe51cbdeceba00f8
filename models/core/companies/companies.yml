models:
  - name: known_filers
    description: >
      One row per way in which the inputs of this build know a filer: a name, a trade and a ticker.

  - name: asked_companies
    description: One row per company that the var `companies` stands for. Built only when it is set.
    columns:
      - name: cik
        description: The company's number at the SEC.
        data_tests: [unique]
      - name: company
        description: Its name in one of its filings.
      - name: is_named
        description: >
          Whether it was given by CIK or ticker, and so is trained on. A company that only has a
          SIC code that was given keeps its usual split.
