PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint requirements

build: .venv/installed
	$(BIN)/dbt build

# dbt's unit tests read their inputs' columns from a built warehouse, so the sample comes first.
test: build
	$(BIN)/dbt test --select test_type:unit
	$(BIN)/pytest --numprocesses auto --dist loadfile

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 0 models analyses tests/data

requirements:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml --output-file requirements.txt

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --requirement requirements.txt --editable .
	touch $@
