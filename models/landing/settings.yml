models:
  - name: settings
    description: One row per var of the latest build.
    columns:
      - name: name
        description: The var, as in dbt_project.yml.
      - name: value
        description: Its value, as JSON.
      - name: is_default
        description: Whether that is the project's default.
