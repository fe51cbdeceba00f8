models:
  - name: xbrl_slices
    description: >
      One row per spelling of a slice, as it stands and without its LegalEntity (for a filing whose
      `coreg` names the registrant itself).
    data_tests:
      - unique_key:
          arguments: {columns: [segments, coreg, is_own_entity]}
