models:
  - name: item_triplets
    description: One row per query, with its positive and its hard negatives.
    columns:
      - name: row_id
        description: Derived from the filing's text and the positive's place in it.
      - name: split
        description: By company, so that no CIK is in two splits.
      - name: position
        description: The row's place in its split as exported, from 0.
      - name: query
        description: A question made from the positive's heading. It names the company and year.
        data_tests: [unique]
      - name: document
        description: The positive, under the line "{Company} — FY{year} Form 10-K".
      - name: hard_negatives
        description: Other passages of the same filing, under the same line, hardest first.
      - name: extra_positives
        description: Passages that pass 1 and the confirmers agree also answer the query.
      - name: meta_judge
        description: The back end that wrote and judged the row, local or openai.
      - name: meta_cik
        description: The filer's CIK, where the filing gives it.
      - name: meta_company
        description: The filer's name.
      - name: meta_fiscal_year
        description: The filing's fiscal year.
      - name: meta_item
        description: The Item that the positive comes from.
      - name: meta_heading
        description: The positive's heading, which is not part of `document`.
      - name: meta_style
        description: The LLM rephraser's style, or the local one's kind of rule (topic or frame).
      - name: meta_lex_margin
        description: The query's overlap with the positive, less its highest with a shipped negative.
      - name: meta_same_item_negs
        description: How many of the negatives come from the positive's Item.
      - name: meta_dropped_corelevant
        description: How many candidates the judges deleted or promoted.
      - name: meta_rejudge_dropped
        description: How many of those pass 2 deleted.
      - name: meta_query_spec_idf
        description: The IDF, over all candidate positives, of the rarest term shared with the positive.
      - name: meta_title_overlap
        description: The share of the heading's terms that the positive holds.
      - name: meta_query_overlap
        description: The share of the query's terms, less company and year, that the positive holds.
      - name: meta_bm25_rank
        description: BM25's rank of the positive among the row's documents. A tie counts against it.
      - name: meta_flags
        description: The row's judgement calls. Empty unless items_ship_judgement_calls is on.
      - name: source_file
        description: The filing's file. It is not exported.
      - name: negative_labels
        description: Each negative's Item and heading. They are not exported.

  - name: items_judges
    description: One row per role that made the dataset.
    data_tests:
      - unique_key:
          arguments: {columns: [role]}
    columns:
      - name: role
        description: rephraser, then local_judge, or pass_1 to pass_3 and confirmer_1 to confirmer_3.
      - name: back_end
        description: local or openai.
      - name: model
        description: The model's name. One name in every row means that one model did it all.
      - name: prompt_version
        description: A digest of the role's instructions.
      - name: relevant_caught
        description: >
          Of `relevant_total` model-labelled relevant siblings, held out from tuning, how many the
          local judge deletes. Null for other roles, and at any but the default threshold.
      - name: negatives_kept
        description: Likewise, how many of `negatives_total` true negatives it keeps.
      - name: calls
        description: The calls behind the dataset, paid in this build or cached.
      - name: failed_calls
        description: How many of them gave no valid answer.
      - name: input_tokens
        description: As the endpoint counted them.
      - name: output_tokens
        description: As the endpoint counted them.

  - name: items_bm25
    description: One row, with the share of rows in which BM25 ranks the positive first.

  - name: item_positions
    description: One row per row or n-tuple, with its place in the export, or the flag that drops it.
    data_tests: [orders_every_entry]

  - name: item_collisions
    description: >
      One row per config and layout: the collisions in train, as exported and under a shuffle.

  - name: items_export
    description: One row per file of rows in export/items/.
