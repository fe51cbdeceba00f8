name: hardneg
version: 0.1.0
config-version: 2
profile: hardneg
require-dbt-version: ">=1.11.0"

test-paths: [tests/data]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false
  require_generic_test_arguments_property: true

on-run-start:
  - "{{ keep_sample_apart() }}"

models:
  hardneg:
    +materialized: table

vars:
  # ---- Inputs: a file, a folder, or what to download. With none named, the sample is built.
  dera: null # DERA quarters: 2025q1, or 2023q1:2026q1
  tenk: null # 10-K documents: the latest of each company in 2025q1:2025q4
  finqa: null # FinQA: train, dev or test
  tatqa: null # TAT-QA: train, dev or test

  # ---- Every dataset
  workdir: null # build, or build/sample for the sample
  seed: 0 # changes every random choice except the splits
  validation_share: 0.05 # of companies, chosen by a hash of the CIK
  test_share: 0.05
  batch_size: 128 # the trainer's: no batch of train holds a document that answers another row
  memory_limit: null # DuckDB's, such as 4GB; by default 60% of the machine's, up to 3 GB a core
  cores: null # by default all

  # ---- XBRL statements
  xbrl_rows: 461000 # the most rows in each config
  xbrl_filing_queries: 200 # the most queries from one filing
  xbrl_forms: [10-K, 10-Q, 10-K/A, 10-Q/A]
  xbrl_window_lines: 9 # the length of a `section` document
  xbrl_column_share: 0.5 # a page holds at least this share of its statement's fullest column
  xbrl_card_wording_share: 0.33 # of queries; the rest are worded as people ask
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

  # ---- 10-K filings
  tenk_limit: null # download a seeded sample of this many filings

  # ---- FinQA and TAT-QA
  qa_min_negatives: 3
  qa_hardest_negatives: 8 # the length of the hn8 config's lists
  qa_drop_shared_companies: false # drop train rows about a company that dev or test asks about
