# `make` builds the bundled games, `make test` runs the tests. Each sets up what it needs.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: all test fuzz lint bench clean

all: .venv/.installed
	@sh .ci/needs pango || true
	$(BIN)/hardpoint build

test: .venv/.installed-dev tests/node_modules/.installed
	@sh .ci/needs pango chromium poppler
	$(BIN)/pytest -q -n auto --dist loadfile

fuzz: .venv/.installed-dev
	$(BIN)/python tests/fuzz

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/.installed-bench
	@sh .ci/needs pango chromium
	$(BIN)/python -m compileall -q compiler
	$(BIN)/python -m benchmarks $(ONLY)

clean:
	rm -rf build build-gm

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	$(BIN)/python -m compileall -q compiler
	@touch $@

.venv/.installed-%: .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[$*]'
	@touch $@

tests/node_modules/.installed: tests/package.json
	@sh .ci/needs node
	cd tests && npm install --no-audit --no-fund --loglevel=error
	@touch $@
