selectors:
  - name: named_inputs
    description: >
      The datasets whose input is named, or all of them for the sample. The others keep their
      tables and exports: their entry falls back on `settings`, which every build runs anyway.
      Unit tests belong to `make test`, not to a build.
    default: true
    definition:
      union:
        - method: fqn
          value: >-
            {{ 'marts.xbrl' if var('dera', '')
               or not (var('tenq', '') or var('tenk', '') or var('finqa', '') or var('tatqa', '')) else 'settings' }}
          parents: true
        - method: fqn
          value: >-
            {{ 'marts.items' if var('tenk', '')
               or not (var('tenq', '') or var('dera', '') or var('finqa', '') or var('tatqa', '')) else 'settings' }}
          parents: true
        - method: fqn
          value: >-
            {{ 'marts.finqa' if var('finqa', '')
               or not (var('tenq', '') or var('dera', '') or var('tenk', '') or var('tatqa', '')) else 'settings' }}
          parents: true
        - method: fqn
          value: >-
            {{ 'marts.tatqa' if var('tatqa', '')
               or not (var('tenq', '') or var('dera', '') or var('tenk', '') or var('finqa', '')) else 'settings' }}
          parents: true
        - method: fqn
          value: >-
            {{ 'mix_xbrl_answers' if var('dera', '')
               or not (var('tenq', '') or var('tenk', '') or var('finqa', '') or var('tatqa', '')) else 'settings' }}
          parents: true
        # Without its parents: it blends whatever the work folder holds of XBRL and Items.
        - method: fqn
          value: >-
            {{ 'marts.mix' if var('dera', '') or var('tenk', '')
               or not (var('tenq', '') or var('finqa', '') or var('tatqa', '')) else 'settings' }}
        - method: tag
          value: ledger
        - method: fqn
          value: drop_reasons
          parents: true
        - exclude:
            - method: test_type
              value: unit
