PYTHON ?= python3
BIN := .venv/bin
TORCH := torch==2.13.0
EXTRAS ?= eval

.PHONY: build test lint eval requirements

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

# Installs what `hardneg eval` needs. On Linux, the usual build of PyTorch brings 3 GB of CUDA, so
# without a GPU the CPU build comes first: from pip's own sources, or else through uv.
eval: .venv/installed
	[ "$$(uname)" != Linux ] || nvidia-smi -L >/dev/null 2>&1 \
		|| $(BIN)/pip install --quiet --no-deps $(TORCH)+cpu 2>/dev/null \
		|| { $(BIN)/pip install --quiet uv \
			&& $(BIN)/uv pip install --python $(BIN)/python --no-deps --torch-backend cpu $(TORCH); }
	$(BIN)/pip install --quiet --constraint requirements.txt $(TORCH) --editable '.[$(EXTRAS)]'

requirements:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml --output-file requirements.txt

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit( \
		"hardneg needs Python 3.11, 3.12 or 3.13, not %d.%d. Name one: make PYTHON=python3.13" \
		% sys.version_info[:2])'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --requirement requirements.txt --editable .
	touch $@
