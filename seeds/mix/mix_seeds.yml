seeds:
  - name: mix_metrics
    description: >
      One row per way to work out a ratio from one statement. `needs` lists its inputs by their
      names in `xbrl_line_names`, between bars.
  - name: mix_wordings
    description: >
      One row per form of a question about a table. One with 2 `lines` is for a pair of lines, or a
      ratio.
  - name: mix_drop_reasons
    description: One row per reason for which the mix passes over a question.
