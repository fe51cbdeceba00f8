models:
  - name: filing_asked_facts
    description: >
      One row per fact that a question rests on, and per key under which its figure may be printed.

  - name: filing_candidates
    description: >
      One row per question and chunk that is tried as its negative, with a flag for each rule that
      can reject it, and a `hardness` that orders those of one axis.
    data_tests:
      - unique_key: {arguments: {columns: [question_key, chunk_key]}}

  - name: filing_lookalikes
    description: >
      One row per question and chunk of its own filing that looks like the answer and is not
      withheld.

  - name: filing_negatives
    description: One row per safe candidate, with its place among its row's negatives.

  - name: filing_neighbours
    description: >
      One row per filing and other filing that its negatives may come from: the company's own
      nearest periods, and the nearest period of each of its closest peers in the same split.
    data_tests:
      - unique_key: {arguments: {columns: [filing_key, other_filing_key]}}

  - name: filing_rows
    description: One row per distinct query, flagged if it found too few negatives.

  - name: filing_withheld
    description: >
      One row per question and chunk of the same company that may not be its negative, in any
      filing.
