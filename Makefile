PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
# The wheel is unpacked apart from the sources, since a stale .so would shadow the .py beside it.
COMPILED := PYTHONPATH=$(CURDIR)/build/compiled $(BIN)/python
SOURCES := setup.py pyproject.toml $(wildcard web/*.json web/*.ts web/*.html) \
	$(shell find src/fourcrowns -name __pycache__ -prune -o -name static -prune -o -type f -print) \
	$(shell find web/src web/plugins)
PYTEST := -m pytest -q -n auto --dist worksteal
RULES_TESTS := tests/engine tests/packs tests/games tests/bots
# Some tests in these extend classes, which only the interpreted build allows.
INTERPRETED_TESTS := tests/games/thrones/language/test_words.py tests/bots/test_learned.py
# The test tools are installed without bytecode, so Python must be free to keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-before-build test-interpreted check format bench client types lock clean

play: build/compiled/.done .venv/.base  ## Start the compiled server and open the browser.
	@$(COMPILED) -m fourcrowns serve --port $(PORT) $(ARGS)

# Much of the build uses one core, so the tools are installed and used beside it.
test: web/node_modules/.package-lock.json  ## Test the compiled build. THOROUGH=1 runs every sweep whole.
	@$(MAKE) --no-print-directory --jobs 2 build/compiled/.done test-before-build
	$(COMPILED) $(PYTEST)

test-before-build: .venv/.dev web/node_modules/.package-lock.json
	cd web && npm run --silent test
	$(BIN)/python -m pytest -q $(INTERPRETED_TESTS)

test-interpreted: .venv/.dev  ## Run the rules' tests as plain Python.
	$(BIN)/python $(PYTEST) $(RULES_TESTS)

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

# Without the dependencies, so that the build need not wait for them.
.venv/.sources: constraints.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("Four Crowns needs Python 3.11 or newer." if sys.version_info < (3, 11) else 0)'
	@echo "Setting up .venv ..."
	@test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@$(PIP) install -c constraints.txt "pip>=25.3" setuptools --upgrade
	@$(PIP) install --no-build-isolation --no-deps -e .
	@touch $@

# Lists requirements from pyproject.toml's table `project`.
requirements = $(BIN)/python -c 'import tomllib; \
	project = tomllib.load(open("pyproject.toml", "rb"))["project"]; print(*$(1), sep="\n")'

.venv/.base: .venv/.sources
	@$(call requirements,project["dependencies"]) > .venv/base.txt
	@$(PIP) install -c constraints.txt -r .venv/base.txt
	@touch $@

.venv/.dev: .venv/.base
	@echo "Installing the extras and the test tools ..."
	@$(call requirements,sum(project["optional-dependencies"].values(), [])) > .venv/extras.txt
	@$(PIP) install -c constraints.txt --no-compile -r .venv/extras.txt --group dev --group build
	@touch $@

# The linker runs a make of its own, which must not inherit our limit on jobs.
build/compiled/.done: .venv/.sources $(SOURCES)
	@echo "Building the client and compiling the rules. This takes a few minutes ..."
	@rm -rf build/wheel build/compiled
	@MAKEFLAGS= $(PIP) wheel --build-constraint constraints.txt --no-deps --wheel-dir build/wheel .
	@$(BIN)/python -m zipfile --extract build/wheel/*.whl build/compiled
	@$(BIN)/python -m compileall -q build/compiled
	@touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
