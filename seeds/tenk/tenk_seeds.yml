seeds:
  - name: tenk_items
    description: One row per Item of Form 10-K.
    config:
      column_types: {item: varchar}
    columns:
      - name: position
        description: Its place in the form.
      - name: item
        description: Its number, such as 1A.
      - name: title
        description: Its usual title.
      - name: title_pattern
        description: A Python regular expression for the titles that filers give it, in any case.
      - name: is_known_by_title
        description: >
          Whether the title alone opens the Item where its number is missing. It does not for
          titles that are also common as headings within other Items.

  - name: tenk_drop_reasons
    description: One row per reason for which a 10-K file gives no sections.
