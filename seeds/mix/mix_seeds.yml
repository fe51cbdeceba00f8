seeds:
  - name: mix_metrics
    description: >
      One row per way to work out a ratio or an amount from one statement. `needs` lists its
      inputs by their names in `xbrl_line_names`, between bars.
  - name: mix_wordings
    description: >
      One row per wording of a question about a table. `needs` lists, between bars, what must hold
      for it to make sense: the subject is a `metric` or a `ratio`, it shows a `change`, the second
      column is the `year_before`, the table has `two_lines` to ask about, or those are
      `unequal_lines`. A wording with only `{now}` or `{before}` asks for that column alone, unless
      it needs `change` or `year_before`.
  - name: mix_drop_reasons
    description: One row per reason for which the mix passes over a question.
  - name: mix_kinds
    description: One row per kind of row in the mix. Each has a var `mix_<kind>_share`.
    columns:
      - name: producer
        description: The dataset whose rows of this `kind` are taken.
      - name: sets_size
        description: >
          Whether the mix shrinks so that this kind fills its share. If not, the share is filled only
          as far as there are rows.
