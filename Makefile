# Everything is installed inside the checkout: uv in .tools, the project in .venv.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
INSTALL := $(UV) pip install --quiet --compile-bytecode --python $(BIN)/python --constraint constraints.txt

.PHONY: play site test lint lint-page types pins

play: .venv/play.stamp
	$(if $(EXTRAS),$(INSTALL) --editable ".[$(EXTRAS)]")
	$(BIN)/fellowship $(ARGS)

# The game as static files, in dist/site.
site: .venv/play.stamp node_modules
	$(BIN)/python -m scripts.site --uv $(UV)

test: .venv/dev.stamp
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory site; fi
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: .venv/dev.stamp node_modules
	$(BIN)/python scripts/page_types.py --check
	npm run --silent check

# The page's types, from the server's.
types: .venv/dev.stamp node_modules
	$(BIN)/python scripts/page_types.py

# Pin the newest versions that pyproject.toml allows.
pins: $(UV)
	$(UV) pip compile pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
		--upgrade --no-header --no-annotate --quiet \
		--output-file constraints.txt

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet --disable-pip-version-check "uv>=0.8"

$(BIN)/python: | $(UV)
	$(UV) venv --quiet --allow-existing --python $(PYTHON) .venv

.venv/play.stamp: pyproject.toml constraints.txt | $(BIN)/python $(UV)
	$(INSTALL) --editable .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python $(UV)
	$(INSTALL) --editable ".[apprise,dask,pettingzoo]" --group dev
	@touch $@

node_modules: package.json types/package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@
