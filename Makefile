PYTHON ?= python3
UV := .tools/bin/uv

.PHONY: run share voices test quick lint bench

run: $(UV)
	@$(UV) run --quiet --frozen --no-dev cairtean serve $(ARGS)

share: $(UV)
	@$(UV) run --quiet --frozen --no-dev cairtean serve --share $(ARGS)

voices: $(UV)
	@$(UV) run --quiet --frozen --no-dev cairtean voices $(ARGS)

test: $(UV)
	$(UV) run --frozen pytest -n auto --dist loadfile $(ARGS)

quick: $(UV)
	$(UV) run --frozen pytest -n auto --dist loadfile -m "not slow" $(ARGS)

lint: $(UV) node_modules
	$(UV) lock --check
	$(UV) run --frozen ruff check .
	$(UV) run --frozen ruff format --check .
	$(UV) run --frozen mypy
	$(UV) run --frozen lint-imports
	$(UV) run --frozen cairtean check
	npx biome ci --error-on-warnings

bench: $(UV)
	$(UV) run --frozen python -m tests.benchmarks $(ARGS)

node_modules: package-lock.json
	npm ci --silent

# uv lives in a folder of its own, so that Python and make are all that a machine needs.
$(UV):
	$(PYTHON) -m venv .tools || { echo "On Debian and Ubuntu, first: sudo apt install python3-venv"; exit 1; }
	.tools/bin/python -m pip install --quiet --disable-pip-version-check uv
