seeds:
  - name: mix_metrics
    description: >
      One row per way to work out a ratio or an amount from one statement. `needs` lists its
      inputs by their names in `xbrl_line_names`, between bars.
  - name: mix_wordings
    description: >
      One row per wording of a question about a table. `needs` lists, between bars, what must hold
      for it to make sense: the subject is a `metric` or a `ratio`, it shows a `change` from the
      year before, the table has `two_lines` to ask about, or those are `unequal_lines`.
  - name: mix_drop_reasons
    description: One row per reason for which the mix passes over a question.
