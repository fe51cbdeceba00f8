models:
  - name: filings
    description: One row per 10-K or 10-Q that is kept.
    columns:
      - name: filing_key
        description: Numbers the filings of one build.
      - name: filing_id
        description: Derived from the filing's text, and so the same however the file was saved.
      - name: checksum
        description: The SHA-256 of the file and its later parts.
        data_tests: [unique]
      - name: fiscal_period
        description: FY, Q1, Q2 or Q3.
      - name: period_end
        description: The last day of the year or quarter that it reports on.
      - name: ticker
        description: The first trading symbol on the cover, which is the common stock's.
      - name: sic
        description: The industry code, where EDGAR's header or a download gives it.
      - name: has_facts
        description: Whether it prints tagged numbers.

  - name: chunks
    description: One row per stretch of a filing, tables included.
    columns:
      - name: chunk_id
        description: Derived from the filing and the text, or else the user's own id.
        data_tests: [unique]
      - name: chunk_key
        description: Numbers the chunks of one build, in reading order.
      - name: item
        description: >
          The Item that holds most of it. A 10-Q's has the number of the 10-K's Item on the same
          subject. It is null on the cover and at the signatures.
      - name: is_mdna
        description: Whether it is part of management's discussion and analysis.
      - name: position
        description: Its place in the filing, from 0.
      - name: heading
        description: The nearest heading above most of its text, or its table's title.
      - name: has_table
        description: Whether it prints a row of a table.
      - name: is_users
        description: Whether it comes from the file that the var `chunks` names.

  - name: chunk_facts
    description: One row per tagged number that a chunk prints.
    columns:
      - name: concept
        description: With its prefix, as in us-gaap:Revenues.
      - name: period_start
        description: Null for an instant.
      - name: dimensions
        description: Sorted `prefix:Axis=prefix:Member` pairs joined by ";", or '' for none.
      - name: unit
        description: USD, shares, USD/shares, pure and so on.
      - name: value
        description: Exact, scaled and signed.
      - name: shown
        description: The tagged text as printed, without "$" or brackets.
      - name: scale
        description: The power of ten by which `shown` is multiplied.
      - name: decimals
        description: The place to which it is rounded (-6 for millions), or null if it is exact.
      - name: start
        description: Where `shown` stands in the chunk's text, from 0.
      - name: label
        description: Its row's label, which can be empty, or its sentence.
      - name: section
        description: The row without figures under which its row is listed.
      - name: column_head
        description: The heads above it, from the top down.
      - name: table_number
        description: Tells the tables of one filing apart.
      - name: note
        description: The innermost tagged note around it. Null on the face of the statements.

  - name: chunk_notes
    description: One row per tagged note, policy or table, and chunk that prints some of it.
    columns:
      - name: note_number
        description: Tells the notes of one filing apart.
      - name: title
        description: The heading with which it opens, if it has one.
      - name: depth
        description: How many other notes lie around it.
      - name: share
        description: How much of the chunk's text lies inside it.
      - name: part
        description: Counts its chunks from 1.

  - name: chunk_drops
    description: >
      One row per tagged number that could not be read or placed, and per chunk of the user's that
      fits no filing.

  - name: chunk_sources
    description: >
      One row per stretch of a parsed chunk that a chunk holds.

  - name: parsed_chunks
    description: >
      One row per chunk of each kept file, as the parser cut it.

  - name: parsed_facts
    description: >
      One row per tagged number that a parsed chunk prints.

  - name: parsed_faults
    description: >
      One row per tagged number of a kept file that could not be read.

  - name: parsed_notes
    description: >
      One row per unbroken stretch of a parsed chunk that lies in a tagged note.

  - name: tagged_facts
    description: >
      One row per tagged number that a parsed chunk prints, under its filing's key.

  - name: filing_copies
    description: >
      One row per file that holds a kept filing, since a user's chunks can name any copy of it.

  - name: unplaced_facts
    description: >
      One row per fact of a filing with the user's chunks that was found in none of them.

  - name: user_chunk_fits
    description: >
      One row per chunk of the user's, with a flag for each rule that can reject it.

  - name: user_chunks
    description: >
      One row per chunk of the file that the var `chunks` names, with where it lies in its filing.

  - name: user_fact_places
    description: >
      One row per fact and chunk of the user's that prints it, with the fact's offset there.
