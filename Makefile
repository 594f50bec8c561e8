PYTHON ?= python3
VENV ?= .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)

.PHONY: demo test test-slow test-faults test-hosts lint docs bench fuzz

$(VENV)/.base: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.base
	$(VENV)/bin/pip install --quiet --editable '.[dev]'
	touch $@

demo: $(VENV)/.base
	@sh examples/demo.sh

test: $(VENV)/.dev
	$(VENV)/bin/pytest -q -n auto

# A real forge, a real browser, installing from a wheel, and the long fault tests.
test-slow: $(VENV)/.dev
	tests/sync/install.sh
	tests/web/install.sh
	tests/faults/install.sh
	$(VENV)/bin/pytest -q -n auto -m slow

# Kills each writing verb at every step that touches the disk, and at 1,001 random instants.
test-faults: $(VENV)/.dev
	tests/faults/install.sh
	FAULT_STRIDE=1 FAULT_INSTANTS=1001 $(VENV)/bin/pytest -q -n auto -m slow -rP tests/faults/test_crashes.py

# The five real agents, against a scripted model.
test-hosts: $(VENV)/.dev
	tests/hosts/install.sh
	$(VENV)/bin/pytest -q -m hosts tests/hosts

lint: $(VENV)/.dev
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

docs: $(VENV)/.dev
	$(VENV)/bin/python -m tests.cli.reference > docs/commands.md
	$(VENV)/bin/python -m tests.scan.reference
	$(VENV)/bin/python -m tests.bench.chart

# `make bench ONLY="commands sync"` runs some of them.
bench: $(VENV)/.dev
	$(VENV)/bin/python -m tests.bench $(ONLY)

fuzz: $(VENV)/.dev
	$(VENV)/bin/pip install --quiet atheris
	$(VENV)/bin/python -m tests.fuzz $(ONLY)
