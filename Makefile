PYTHON ?= python3
UV := .tools/bin/uv

.PHONY: run test lint bench

run: $(UV)
	@$(UV) run --quiet --frozen --no-dev cairtean serve $(ARGS)

test: $(UV)
	$(UV) run --frozen pytest -n auto --dist loadfile $(ARGS)

lint: $(UV)
	$(UV) lock --check
	$(UV) run --frozen ruff check .
	$(UV) run --frozen ruff format --check .
	$(UV) run --frozen mypy
	$(UV) run --frozen lint-imports
	$(UV) run --frozen cairtean check
	npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings

bench: $(UV)
	$(UV) run --frozen python -m tests.benchmarks $(ARGS)

# uv lives in a folder of its own, so that Python and make are all that a machine needs.
$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet --disable-pip-version-check uv
