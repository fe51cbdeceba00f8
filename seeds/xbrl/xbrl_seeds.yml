seeds:
  - name: xbrl_statements
    description: >
      One row per kind of statement that is rendered. `priority` settles which statement a shared
      fact belongs to; `basis` says whether its columns are instants or flows.
  - name: xbrl_rewrites
    description: One row per step of a rule set that rewrites labels, members and names (RE2).
    config:
      column_types: {pattern: varchar, replacement: varchar}
    columns:
      - name: pattern
        config: {meta: {keeps_spaces: true}}
      - name: replacement
        config: {meta: {keeps_spaces: true}}
  - name: xbrl_patterns
    description: One row per named pattern (RE2) that labels, tags and phrases are tested with.
  - name: xbrl_label_cues
    description: >
      One row per family of tags, with what a label must say to stand without its header row.
  - name: xbrl_axes
    description: >
      One row per family of `Axis=Member` pairs. `equity` and `revision` facts are dropped, a `face`
      slice stands in on the consolidated page where a line has no total, a `filler` is left out
      beside another axis, and a `note` slice only gets a page of its own.
  - name: xbrl_countries
    description: One row per country code that no US state shares, with the country's name.
    config:
      column_types: {code: varchar}
  - name: xbrl_name_words
    description: One row per word of a company name whose capitals the general rule gets wrong.
  - name: xbrl_line_names
    description: >
      One row per standard tag that has a plain name. The name is used only for a line whose label
      matches `label_pattern` and not `refusal_pattern` (RE2, in any case; blank is no
      condition), on a statement that shows none of the tags in `not_beside`, between bars.
    config:
      column_types: {label_pattern: varchar, refusal_pattern: varchar, not_beside: varchar}
    data_tests:
      - unique_key:
          arguments: {columns: [tag]}
  - name: xbrl_synonyms
    description: One row per other way to say a plain name.
  - name: xbrl_query_wordings
    description: >
      One row per wording of a query. The style `card` is the published dataset's fixed wording. It
      takes `xbrl_card_wording_share` of the queries, and the other rows share the rest equally.
  - name: xbrl_period_wordings
    description: >
      One row per way to say a kind of period, for filers whose fiscal years are `calendar` years,
      are `named` after the year in which they end, are `unnamed`, or for `any`. `{month}` and
      `{date_year}` are those of the period's last day, and `{nearest_month}` is its rounded date.
  - name: xbrl_drop_reasons
    description: One row per reason for which the XBRL models drop something.
