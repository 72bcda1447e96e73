PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
DEMO := demo.duckdb
OLD_DUCKDB := $(VENV)/duckdb-1.1
PLAIN_SQL := sql/queries sql/statements

.PHONY: demo test lint

demo: $(VENV)/.has-trsem
	$(BIN)/trsem build --sample --db $(DEMO)
	$(BIN)/trsem lookup meyve --db $(DEMO)
	$(BIN)/trsem lookup ağaç --relation meronymy --db $(DEMO)
	$(BIN)/trsem why meyve elma --db $(DEMO)
	$(BIN)/trsem match 'X ve benzeri Y+Pl' --concordance --db $(DEMO)

test: $(VENV)/.has-test $(OLD_DUCKDB)
	TRSEM_OLD_DUCKDB=$(OLD_DUCKDB) $(BIN)/pytest -q

lint: $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint $(filter-out $(PLAIN_SQL),$(wildcard sql/*))
	$(BIN)/sqlfluff lint --templater placeholder $(PLAIN_SQL)

$(VENV)/.has-trsem: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

# The oldest client that must read the file. Where it has no wheel, its test is skipped.
$(OLD_DUCKDB): | $(VENV)/.has-trsem
	-$(BIN)/pip install --quiet --disable-pip-version-check --no-warn-conflicts \
		--only-binary :all: --target $@ duckdb==1.1.3

# An extra of pyproject.toml, such as `test` or `lint`.
$(VENV)/.has-%: $(VENV)/.has-trsem
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

include tests/benchmarks/all.mk
