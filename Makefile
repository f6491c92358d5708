PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
QUICK := tests/analysis tests/language tests/released tests/suites/marketplace tests/suites/calendar \
	$(addprefix tests/negotiation/test_,one_negotiation.py fair_diligence.py published.py)

.PHONY: run check test lint pytest install browser bench

# Only a local: model needs torch, which is large.
run: .venv/$(if $(findstring local:,$(AGENT) $(ARGS)),local,base).done
	@$(BIN)/dutybench run --edition 2 $(foreach spec,$(AGENT),--agent "$(spec)") $(ARGS)

# mypy keeps only one core busy, so the tests start beside it.
test: install
	@$(MAKE) --no-print-directory --jobs 2 lint pytest

# The static checks, and the tests of rules and scores that need no server, model or browser.
check: install
	@$(MAKE) --no-print-directory test TESTS="$(QUICK)"

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Many tests start a process, and each would compile the whole package anew if it could keep no bytecode.
pytest: install
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(TESTS)

install: .venv/all.done

browser:
	@sh scripts/install-browser.sh

bench: install
	$(BIN)/python -m benchmarks

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/base.done: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) .
	@touch $@

.venv/local.done: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) ".[local]"
	@touch $@ .venv/base.done

.venv/all.done: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(INSTALL) ".[a2a,inspect,local,mcp,ray,dev]"
	@touch $@ .venv/base.done .venv/local.done
