hardneg:
  target: local
  outputs:
    local:
      type: duckdb
      path: warehouse.duckdb # in the work folder, which the plugin works out from the vars
      threads: 2
      plugins:
        - module: hardneg.adapter.plugin
