models:
  - name: filing_cues
    description: One row per cue of a seed and chunk that has all of its words, in any order.

  - name: filing_explanations
    description: >
      One row per sentence of MD&A that reports a rise or a fall, where it or the next two say why.
    data_tests:
      - unique_key: {arguments: {columns: [chunk_key, place]}}

  - name: filing_figures
    description: >
      One row per figure that a filing gives for its own period, at the best place that prints it,
      with its name and a flag for each rule that can keep it from being asked.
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

  - name: filing_slices
    description: One row per set of dimensions that facts carry, in words if a query can name it.
    data_tests:
      - unique_key: {arguments: {columns: [dimensions]}}

  - name: filing_terms
    description: One row per chunk and distinct stem in it, stop words aside.
