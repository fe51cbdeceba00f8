models:
  - name: dera_quarters
    description: One row per DERA quarter that the build names, landed as parquet.
    columns:
      - name: quarter_id
        description: Derives from the content, so a file given twice is one quarter.
        data_tests: [unique]
      - name: quarter
        description: Such as 2025q1, or the file's own name when that names no quarter.
      - name: source_file
        description: The zip or the unpacked folder.
      - name: checksum
        description: The zip's sha256, or for a folder the sha256 of its files' checksums.
      - name: folder
        description: Where its parquet files lie.
      - name: has_segments_column
        description: False for the layout before December 2024.
      - name: sub_rows
        description: Rows landed from sub.txt. `num_rows`, `pre_rows` and `tag_rows` follow it.
      - name: rejected_rows
        description: Rows of the four files that could not be read.
