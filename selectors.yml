selectors:
  - name: named_inputs
    description: >
      The datasets whose input is named, or all of them for the sample, and the views over every
      dataset that is built. Unit tests belong to `make test`, not to a build.
    default: true
    definition:
      union:
        - method: fqn
          value: named_exports
          parents: true
        - method: tag
          value: ledger
        - exclude:
            - method: test_type
              value: unit
