PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
# The wheel is unpacked apart from the sources, since a stale .so would shadow the .py beside it.
COMPILED := PYTHONPATH=$(CURDIR)/build/compiled $(BIN)/python
SOURCES := setup.py pyproject.toml $(wildcard web/*.json web/*.ts web/*.html) \
	$(shell find src/fourcrowns -name __pycache__ -prune -o -name static -prune -o -type f -print) \
	$(shell find web/src web/plugins)
# These run on both builds. The rest need only one, and get the compiled one that users have.
RULES_TESTS := tests/engine tests/packs tests/games tests/bots

.PHONY: play test check format bench client types lock clean

play: build/compiled/.done  ## Start the compiled server and open the browser.
	@$(COMPILED) -m fourcrowns serve --port $(PORT) $(ARGS)

test: build/compiled/.done .venv/.dev web/node_modules/.package-lock.json  ## Run every test.
	cd web && npm run --silent test
	$(BIN)/python -m pytest -q -n auto --dist worksteal $(RULES_TESTS)
	$(COMPILED) -m pytest -q -n auto --dist worksteal

check: .venv/.dev web/node_modules/.package-lock.json  ## Lint and type-check.
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent check
	@$(API_TYPES) | diff -q - web/src/api/schema.ts || { echo "Out of date. Run: make types"; exit 1; }

format: .venv/.dev web/node_modules/.package-lock.json
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	cd web && npm run --silent format

bench: build/compiled/.done .venv/.dev  ## Run the benchmarks.
	$(COMPILED) -m benchmarks.compiled_speed
	$(COMPILED) -m benchmarks.lab_scale
	$(COMPILED) -m benchmarks.lab_answers planted
	$(COMPILED) -m benchmarks.lab_answers twins
	$(COMPILED) -m benchmarks.lab_answers tune
	$(COMPILED) -m benchmarks.speed
	$(COMPILED) -m benchmarks.research_speed
	$(COMPILED) -m benchmarks.memory
	$(COMPILED) -m benchmarks.strength
	$(COMPILED) -m benchmarks.adapting
	$(COMPILED) -m benchmarks.reviews
	$(COMPILED) -m benchmarks.table_load
	$(COMPILED) -m benchmarks.table_kills
	$(COMPILED) -m benchmarks.table_spectators
	$(COMPILED) -m benchmarks.costly_inputs
	$(COMPILED) -m benchmarks.fuzzing

client: web/node_modules/.package-lock.json  ## Build the client for the interpreted checkout.
	cd web && npm run --silent build

API_TYPES = $(BIN)/python -m fourcrowns.server.openapi \
	| web/node_modules/.bin/openapi-typescript --default-non-nullable=false

types: .venv/.dev web/node_modules/.package-lock.json  ## Write the API types and the page of words.
	$(BIN)/python -m fourcrowns.games.thrones.language.reference > docs/games/thrones-words.md
	$(API_TYPES) > web/src/api/schema.ts

lock:  ## Pin the Python dependencies again. Needs uv.
	uv pip compile -q pyproject.toml --all-extras --group dev --group build --universal \
		--python-version 3.11 --no-header --no-annotate -o constraints.txt

clean:
	rm -rf build .venv web/node_modules src/fourcrowns/server/static

.venv/.base: constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Four Crowns needs Python 3.11 or newer." if sys.version_info < (3, 11) else 0)'
	@echo "Setting up .venv ..."
	@test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@$(PIP) install "pip>=25.3"
	@$(PIP) install -c constraints.txt --group build
	@$(PIP) install -c constraints.txt --no-build-isolation -e .
	@touch $@

.venv/.dev: .venv/.base pyproject.toml
	@echo "Installing the extras and the test tools ..."
	@$(PIP) install -c constraints.txt --no-build-isolation --group dev -e ".[$(EXTRAS)]"
	@touch $@

EXTRAS = $(shell $(BIN)/python -c 'import tomllib; \
	print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"], sep=",")')

build/compiled/.done: .venv/.base $(SOURCES)
	@echo "Building the client and compiling the rules. This takes a few minutes ..."
	@rm -rf build/wheel build/compiled
	@$(PIP) wheel --build-constraint constraints.txt --no-deps --wheel-dir build/wheel .
	@$(BIN)/python -m zipfile --extract build/wheel/*.whl build/compiled
	@$(BIN)/python -m compileall -q build/compiled
	@touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
