hardneg:
  target: local
  outputs:
    local:
      type: duckdb
      # The sample has a work folder of its own, so that it never meets real data.
      path: >-
        {%- set is_real = var('dera', '') or var('tenk', '') or var('finqa', '') or var('tatqa', '') -%}
        {{ var('workdir', '') or ('build' if is_real else 'build/sample') }}/warehouse.duckdb
      threads: 2
      plugins:
        - module: hardneg.plugin
