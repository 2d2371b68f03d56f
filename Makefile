PYTHON ?= python3
CORPORA ?= ../shared/data
SPLIT ?= test
BIN := .venv/bin
READY := .venv/.installed
PACKAGES := timeline coref db ingest ui
# mypy and import-linter need the folders under their installed names.
LINKS := build/links

.PHONY: demo test lint types layers bench

demo: $(READY)
	$(BIN)/newsline demo

# A file's tests stay in one process, as they share fixtures and only one app can take a free port at a time.
test: $(READY)
	$(BIN)/pytest -n 2 --dist loadfile

lint: $(READY) types layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

types: $(READY) $(LINKS)
	MYPYPATH=$(LINKS) $(BIN)/mypy $(PACKAGES:%=-p newsline.%) -p training -p benchmarks

layers: $(READY) $(LINKS)
	PYTHONPATH=$(LINKS) $(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python -m benchmarks $(NAME) --corpora $(CORPORA) --split $(SPLIT)

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.txt --editable ".[dev,training]"
	touch $@

$(LINKS):
	mkdir -p $@/newsline
	for package in $(PACKAGES); do ln -s ../../../$$package $@/newsline/$$package; done
