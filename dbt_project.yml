name: hardneg
version: 0.1.0
config-version: 2
profile: hardneg
require-dbt-version: ">=1.11.0"

seed-paths: [seeds, models] # a dataset may keep its seeds in its own folder
test-paths: [tests/data]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false
  indirect_selection: buildable # `--select +model` runs no test that also needs a later model
  log_level_file: info # --log-level-file debug adds every statement
  require_generic_test_arguments_property: true

models:
  hardneg:
    +materialized: table

# A var takes values of its default's type, unless python/hardneg/var_schema.py narrows that.
vars:
  # ---- Inputs: a file, a folder, or what to download. With none named, the sample is built.
  dera: null # DERA quarters: 2025q1, or 2023q1:2026q1
  tenk: null # 10-K documents: the latest of each company in 2025q1:2025q4
  tenq: null # 10-Q documents: the latest three of each company in 2025q1:2025q4
  finqa: null # FinQA: train, dev or test
  tatqa: null # TAT-QA: train, dev or test

  # ---- Every dataset
  workdir: null # build, or build/sample for the sample
  seeds: null # a folder of CSV files that replace the bundled seeds (docs/seeds.md)
  seed: 0 # changes every random choice except the splits
  validation_share: 0.05 # of companies, chosen by a hash of the CIK
  test_share: 0.05
  companies: null # ask only about these CIKs, tickers and SIC codes: a list or a file
  hold_out_financebench: true # keep what FinanceBench asks about out of train, unless it is named
  batch_size: 128 # the trainer's: no batch of train holds a document that answers another row
  memory_limit: null # DuckDB's, such as 4GB; by default 60% of the machine's, up to 3 GB a core
  cores: null # by default all

  # ---- Export (docs/export.md)
  formats: [parquet] # any of parquet, sentence-transformers, reranker, flagembedding and beir
  ntuple_negatives: 3 # in a sentence-transformers row; fewer than 3 would not span XBRL's axes
  ntuple_token_limit: null # the trainer's: n-tuples whose answer ends past it are left out
  ntuple_tokenizer: sentence-transformers/all-MiniLM-L6-v2 # counts them: a Hub name, or a path
  teacher: null # a cross-encoder whose scores are exported, for distillation (docs/scorers.md)
  miner: null # an embedding model that ranks the safe candidates of the `filings` dataset

  # ---- XBRL statements
  xbrl_rows: 461000 # the most rows in each config
  xbrl_filing_queries: 200 # the most queries from one filing
  xbrl_forms: [10-K, 10-Q, 10-K/A, 10-Q/A]
  xbrl_window_lines: 9 # the length of a `section` document
  xbrl_column_share: 0.5 # a page holds at least this share of its statement's fullest column
  xbrl_quarter_column_share: 0.9 # the same for a quarter in an annual report, often a stray note
  xbrl_min_column_lines: 3 # in a consolidated page
  xbrl_max_clones: 3 # a column that more companies report exactly is a shell's, and is dropped
  xbrl_sampled_per_row: 2.0 # facts worded for each row wanted, since some cannot be asked
  xbrl_tried_per_row: 1.25 # queries given candidates for each row wanted, since some find too few
  xbrl_card_wording_share: 0.33 # of queries have the fixed wording; the rest read as people ask
  xbrl_min_negatives: 4
  xbrl_max_negatives: 8
  xbrl_max_jaccard: 0.6 # over value lines, against the positive and each earlier negative
  # Each group's budget. A row's negatives take turns in this order.
  xbrl_negative_groups: [period, company, window, slice, statement]
  xbrl_period_negatives: 3
  xbrl_company_negatives: 2
  xbrl_window_negatives: 2
  xbrl_slice_negatives: 2
  xbrl_statement_negatives: 1
  xbrl_spare_candidates: 1 # tried in each group beyond its budget, in case one is rejected

  # ---- 10-Ks and 10-Qs
  tenk_limit: null # download a seeded sample of this many companies
  filing_years: 1 # of each company, within the quarters named: one 10-K and three 10-Qs a year
  chunks: null # a JSONL or parquet file of your own chunks, in place of ours (docs/chunks.md)
  chunk_tokens: 215 # the most word pieces in a chunk, estimated; with a header it fits 256

  # ---- Rows from chunks of 10-Ks and 10-Qs (docs/filings.md)
  filings_figure_rows: 60 # the most of each kind from one filing
  filings_ratio_rows: 26
  filings_note_rows: 25
  filings_driver_rows: 20
  filings_subject_rows: 30
  filings_company_rows: 1000 # the most from one company, over all of its filings
  filings_min_negatives: 4
  filings_max_negatives: 6
  filings_header_share: 0.4 # of rows, whose documents open with a line that names their filing
  filings_other_first_share: 0.4 # of rows with a negative from another filing, in which it is first
  filings_namesake_share: 0.7 # of rows with no header, whose look-alikes also name the company
  filings_ticker_share: 0.2 # of queries, which name the company by its ticker
  filings_run_rows: 8 # rows of one filing that stand side by side in a batch

  # ---- 10-K Items: passages and questions
  items_narrative: ["1", "1A", "1C", "2", "3", "7", "7A"] # the Items that passages come from
  items_min_words: 60 # in a passage
  items_max_words: 450 # a longer passage is cut at a paragraph end
  items_filing_passages: 40 # the most taken from one filing, Item by Item in turn
  items_passage_numeric_share: 0.15 # more is a stripped table
  items_positive_numeric_share: 0.10
  items_filing_rows: 3 # the most rows from one filing
  items_spare_headings: 3 # rephrased beyond those, in case a heading gives no good question
  items_wordings: 4 # asked of the rephraser for each heading
  items_query_words: 26 # the most in a query
  items_query_min_words: 3
  items_query_overlap: 0.6 # the most of a query's terms that its positive may hold
  items_duplicate_overlap: 0.7 # of the shorter one's phrases, at which two positives are one
  items_item_share: 0.4 # the most of the rows that one Item may make up
  items_balanced_rows: 20 # that share is waived if it would leave fewer rows, or under half

  # ---- 10-K Items: negatives
  items_judged_negatives: 12 # for each row, so that it can lose some
  items_min_negatives: 4
  items_max_negatives: 8
  items_same_item_negatives: 2 # the fewest from the positive's own Item
  items_lexical_margin: 0.10 # the most by which the positive's overlap may beat every negative's
  items_rivals: 3 # negatives within that margin that a question should have before judging
  items_spare_negatives: 2 # over each floor, and rivals over one, before a row is worth paying for
  items_shared_run_share: 0.5 # of the shorter passage, at which a negative copies the positive
  items_specificity_floor: 0.0 # the least meta_query_spec_idf; the original tried 3.0, to no gain
  items_drop_rarest_term: false # drop negatives that hold the rarest term of query and positive
  items_ship_judgement_calls: false # keep easy, thin and vague rows too, named in meta_flags
  items_local_tries: 3 # `llm: local` is free, so it tries this many times as much of everything
  items_local_vague_passages: 3 # siblings that use a heading's phrase, which make its question vague
  items_local_similarity: 0.17 # from which the local judge deletes a negative

  # ---- Language models (docs/llm.md)
  llm: local # rules and a local judge; or openai, for any OpenAI-compatible endpoint
  max_llm_calls: 20000 # requests that one build may send, retries included
  llm_model: null
  llm_base_url: null # by default OPENAI_BASE_URL, or else OpenAI's
  llm_key_variable: null # the variable's name; OPENAI_API_KEY, unless llm_base_url is set
  llm_temperature: null # sent only when set
  llm_token_cap: null # on a reply; sent only when set
  llm_concurrency: 16 # requests in flight
  llm_attempts: 6 # for a request that meets a rate limit, a server error or a time-out
  llm_timeout: 180.0 # seconds
  llm_input_price: null # for a million tokens, for `hardneg estimate`
  llm_output_price: null
  # Any llm_* var above, less its prefix, for one role: {confirmer_2: {model: NAME, base_url: URL}}.
  # The roles are rephraser, pass_1, pass_2, pass_3 and confirmer_1 to confirmer_3.
  llm_roles: {}

  # ---- The mix: the default recipe for training (docs/mix.md)
  mix_rows: 10000 # the most; fewer where a kind of row is too scarce for its share
  # Each kind's share. Those that the work folder has rows for are scaled to sum to 1.
  mix_figure_share: 0.22 # these five come from chunks of 10-Ks and 10-Qs
  mix_ratio_share: 0.17
  mix_note_share: 0.13
  mix_driver_share: 0.12
  mix_subject_share: 0.19
  mix_line_share: 0.11 # a rare line of a small table, with no company named
  mix_statement_share: 0.06 # a ratio or a line of a whole statement, with several period columns
  mix_min_negatives: 3
  mix_max_negatives: 4 # or ntuple_negatives if that is more
  mix_run_rows: 16 # rows about one company's year that stand side by side in a batch
  mix_line_companies: 3 # the most that may use a rare line's label or tag
  mix_min_part_lines: 4 # statements are cut into small tables; a shorter one joins the one before
  mix_max_part_lines: 10 # a longer group of lines is cut into even parts

  # ---- FinQA and TAT-QA
  qa_min_negatives: 3
  qa_min_words: 3 # words or amounts in a unit; fewer is junk
  qa_hardest_negatives: 8 # the length of the hn8 config's lists
  qa_drop_shared_companies: false # drop train rows about a company that dev or test asks about

  # ---- Not settings: what the project reads and makes (docs/design.md, "Adding a dataset")
  hardneg:
    # `files` selects the name and sha256 of each file that was read.
    inputs:
      dera:
        help: "DERA quarters: a zip, a folder, or quarters to download (2023q1:2026q1)"
        files: select parse_filename(source_file), checksum from dera_quarters
      tenk:
        help: "10-K documents: a file, a folder, or quarters to download from (2025q1:2025q4)"
        files: select source_file, checksum from tenk_documents where input = 'tenk'
      tenq:
        help: "10-Q documents: a file, a folder, or quarters to download from (2025q1:2025q4)"
        files: select source_file, checksum from tenk_documents where input = 'tenq'
      finqa:
        help: "FinQA: a file, a folder, or a split to download (train)"
        files: select distinct source_file, checksum from finqa_records
      tatqa:
        help: "TAT-QA: a file, a folder, or a split to download (train)"
        files: select distinct source_file, checksum from tatqa_records

    # python/hardneg/project.py says what each key means.
    datasets:
      xbrl:
        title: XBRL statements
        inputs: [dera]
        configs: [section, page]
        vars: [xbrl_*, validation_share, test_share, companies, hold_out_financebench]
        reasons: [dera, xbrl]
        charts: {Negatives by axis: negative_axes, Rows by statement: meta_stmt, Rows by wording: meta_query_style}
      items:
        title: 10-K Items
        prefix: item
        inputs: [tenk]
        configs: [default]
        vars: [items_*, validation_share, test_share, companies, hold_out_financebench,
               tenk_limit, filing_years,
               llm, llm_model, llm_temperature, llm_token_cap, llm_roles]
        reasons: [tenk, items]
        charts: {Rows by Item: meta_item, Rows by wording: meta_style}
      filings:
        title: Chunks of 10-Ks and 10-Qs
        prefix: filing
        inputs: [tenk, tenq]
        configs: [default]
        vars: [filings_*, companies, hold_out_financebench,
               miner, chunk*, items_*, validation_share, test_share, tenk_limit,
               filing_years, llm, llm_model, llm_temperature, llm_token_cap,
               llm_roles]
        reasons: [tenk, filings]
        charts: {Rows by kind: meta_kind, Negatives by axis: negative_axes}
      finqa: &qa
        title: FinQA
        prefix: qa
        triplets: finqa_triplets
        inputs: [finqa]
        configs: [full, hn8, contextual]
        shortened: [hn8]
        columns: [row_id, query, document, hard_negatives]
        vars: [qa_*]
        reasons: [qa]
        charts:
          Golds by kind: "[split_part(unit, '_', 1) for unit in meta_gold_units]"
          Negatives by kind: "[split_part(unit, '_', 1) for unit in meta_negative_units]"
      tatqa:
        <<: *qa
        title: TAT-QA
        triplets: tatqa_triplets
        inputs: [tatqa]
        configs: [full, hn8]
        vars: [qa_min_*, qa_hardest_negatives]
      rebuilt:
        title: Rebuilt statements
        inputs: [dera]
        configs: []
        vars: [xbrl_*, validation_share, test_share, companies, hold_out_financebench,
               mix_rows, mix_line_companies, mix_*_part_lines]
        companies: xbrl_companies
      mix:
        title: The mix
        inputs: [dera, tenk, tenq]
        configs: [default]
        blends: [filings, rebuilt]
        vars: [mix_*]
        reasons: [mix]
        charts: {Rows by kind: meta_kind, Negatives by axis: negative_axes}
