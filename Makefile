PYTHON ?= python3
BIN := .venv/bin
PINS := deploy/requirements.txt
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run demo test lint bench faults edges screenshots pins

run: .venv/.run
	@$(BIN)/blackjack-bot run --or-demo

demo: .venv/.run
	@$(BIN)/blackjack-bot demo

test: .venv/.dev
	$(BIN)/pytest -n 2 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.bench $(ONLY)

faults: .venv/.dev
	$(BIN)/python -m tests.faults --presses 100000 --kills 200 --seed $(or $(SEED),1)

SIMULATE := $(BIN)/blackjack-bot simulate --rounds 20000000 --seed 1
edges: .venv/.run
	$(SIMULATE) classic
	$(SIMULATE) spanish
	$(SIMULATE) vegas
	$(SIMULATE) spanish-casino
	$(SIMULATE) spanish-casino --option hit_soft_17=false
	$(SIMULATE) spanish-casino --option max_doubles=3

screenshots: .venv/.dev
	$(BIN)/python -m tests.demo.screenshots docs/images

# Needs uv, which picks versions for every Python and system at once.
pins:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --upgrade \
		--no-annotate --custom-compile-command 'make pins' --output-file $(PINS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml $(PINS) | $(BIN)/python
	$(INSTALL) --constraint $(PINS) --editable .
	@touch $@

# aiogram declines Python 3.15, where its models, which are all that the tests use, still work.
# What it imports, aiofiles and magic-filter, is in the dev extra.
.venv/.dev: pyproject.toml $(PINS) | $(BIN)/python
	$(INSTALL) --constraint $(PINS) --editable '.[dev]'
	$(INSTALL) --no-deps --ignore-requires-python $$(grep -o 'aiogram==[0-9.]*' $(PINS))
	@touch $@ .venv/.run
