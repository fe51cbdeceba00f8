seeds:
  - name: dera_drop_reasons
    description: One row per reason for which a row or filing of DERA's files is not read.
