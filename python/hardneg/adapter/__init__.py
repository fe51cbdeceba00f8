"""All that touches dbt's Python. Little of that is a stable API, so an upgrade starts here."""
