seeds:
  - name: tenk_items
    description: One row per Item of Form 10-K.
    config:
      column_types: {item: varchar}
    columns: &item_columns
      - name: position
        description: Its place in the form.
      - name: item
        description: Its number, such as 1A.
      - name: title
        description: Its usual title.
      - name: title_pattern
        config: {meta: {regex: python}}
        description: A Python regular expression for the titles that filers give it, in any case.
      - name: is_known_by_title
        description: >
          Whether the title alone opens the Item where its number is missing. It does not for
          titles that are also common as headings within other Items.

  - name: tenq_items
    description: >
      One row per Item of Form 10-Q. Both Parts count from 1, so an Item's name begins with its
      Part: I-2 is MD&A, and II-2 is sales of equity.
    columns: *item_columns

  - name: tenk_drop_reasons
    description: One row per reason for which a file of `tenk` or `tenq` is not kept.
