# `make help` lists the targets.

# Cargo profiles: of the module, and of the command that `dist` and `install` ship.
PROFILE ?= release
COMMAND_PROFILE ?= release
PREFIX ?= $(HOME)/.local
PYTEST_ARGS ?= --numprocesses 2 --dist loadfile
# 1 has `test-compose` pull the official images; 0 has it build substitutes.
PULL ?= 0
FUZZ_SECONDS ?= 720
FUZZ_TARGETS ?= $(basename $(notdir $(wildcard fuzz/targets/*.rs)))

ENVOY_VERSION := $(shell cat envoy/VERSION)
OLDEST_ENVOY_VERSION := 1.36.4

export UNDERSTUDY_TOOLS ?= $(CURDIR)/.tools
BIN := $(UNDERSTUDY_TOOLS)/bin
VENV := $(UNDERSTUDY_TOOLS)/venv/bin
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
DIST := dist
MODULE := $(DIST)/understudy.wasm
COMPILED := $(TARGET)/wasm32-unknown-unknown/$(PROFILE)/understudy.wasm
HINTED := $(COMPILED:.wasm=-hinted.wasm)
# The texts that the module is run on for its branch hints.
SAMPLES := $(sort $(wildcard fuzz/seeds/text/* benchmarks/text/*.txt data/build/text/*-sentences.txt src/wire/json/*.rs))
SHIPPED_COMMAND := $(TARGET)/$(COMMAND_PROFILE:dev=debug)/understudy
# The demo and the tests run what was just built.
BUILT := UNDERSTUDY_WASM=$(abspath $(MODULE)) UNDERSTUDY_BIN=$(TARGET)/debug/understudy ENVOY_BIN=$(BIN)/envoy

.PHONY: help wasm command shipped-command demo test lint size test-rust test-envoy test-compose bench soak fuzz
.PHONY: dist install install-understudy uninstall tools programs envoy python

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

wasm: ## Build dist/understudy.wasm (PROFILE=quick rebuilds in seconds)
	scripts/cargo-wasm build --profile $(PROFILE)
	@cargo run --locked --quiet --package understudy-hints -- $(COMPILED) $(HINTED) $(SAMPLES)
	@mkdir -p $(DIST)
	@cmp -s $(HINTED) $(MODULE) || cp $(HINTED) $(MODULE)

command: ## Build target/debug/understudy
	cargo build --locked --package understudy-cli

shipped-command:
	cargo build --locked --package understudy-cli --profile $(COMMAND_PROFILE)

demo: wasm command envoy ## Play a dialogue through the filter in a real Envoy
	@$(BUILT) $(TARGET)/debug/understudy demo

test: lint size test-rust test-envoy ## Run the lints, and all tests but those that need Docker

lint: python ## Run rustfmt, clippy, ruff and mypy
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- --deny warnings
	scripts/cargo-wasm clippy -- --deny warnings
	cd fuzz && cargo fmt --check && cargo clippy --no-default-features --target-dir $(TARGET) -- --deny warnings
	$(VENV)/ruff format --check
	$(VENV)/ruff check
	$(VENV)/mypy

size: wasm ## Check that a release's module is under 12 MB
	test $(PROFILE) != release || test $$(wc -c <$(MODULE)) -lt 12000000

test-rust: programs ## Run the native tests
	cargo test --locked --workspace

test-envoy: wasm command tools ## Run the end-to-end tests on the newest and the oldest supported Envoy
	$(BUILT) $(VENV)/pytest $(PYTEST_ARGS)
	$(BUILT) ENVOY_BIN=$(BIN)/envoy-$(OLDEST_ENVOY_VERSION) $(VENV)/pytest $(PYTEST_ARGS) -m 'not compose and not once'

test-compose: wasm command envoy python ## Build and run the compose stack, fleet included (PULL=1: official images)
	images=$$([ $(PULL) = 1 ] || scripts/substitute-images debug $(PROFILE) wasm32-unknown-unknown/$(PROFILE)) && \
		env $$images $(BUILT) PROFILE=$(PROFILE) COMMAND_PROFILE=dev $(VENV)/pytest -m compose

fuzz: ## Run the fuzz targets side by side for FUZZ_SECONDS
	@scripts/fetch cargo-fuzz
	PATH="$(BIN):$$PATH" cargo fuzz build --dev --sanitizer none
	fuzz/run $(FUZZ_SECONDS) $(FUZZ_TARGETS)

dist: wasm shipped-command ## Write the tarball and the module's OCI image to dist/
	scripts/package.py $(MODULE) $(SHIPPED_COMMAND) $(DIST)

install: install-understudy envoy ## Install the command, the module and Envoy under PREFIX (~/.local)
	install -m 755 $(BIN)/envoy "$(DESTDIR)$(PREFIX)/lib/understudy/envoy"

install-understudy: wasm shipped-command
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/lib/understudy"
	install -m 755 $(SHIPPED_COMMAND) "$(DESTDIR)$(PREFIX)/bin/understudy"
	install -m 644 $(MODULE) "$(DESTDIR)$(PREFIX)/lib/understudy/understudy.wasm"

uninstall: ## Remove what `install` wrote
	rm -rf "$(DESTDIR)$(PREFIX)/bin/understudy" "$(DESTDIR)$(PREFIX)/lib/understudy"

bench: wasm envoy python ## Measure speed and memory beside a bare Envoy (ARGS=--help lists the sections)
	@PYTHONPATH=tests $(VENV)/python -m benchmarks.bench $(ARGS)

soak: wasm envoy python ## Hold 200,000 conversations through drops, reloads and crashes (ARGS=--help)
	@PYTHONPATH=tests $(VENV)/python -m benchmarks.soak $(ARGS)

tools: envoy python programs ## Fetch all that the tests need
	@scripts/fetch envoy $(OLDEST_ENVOY_VERSION)

programs:
	@scripts/fetch programs redis-server webdis chromium

envoy:
	@scripts/fetch envoy $(ENVOY_VERSION)
	@ln -sf envoy-$(ENVOY_VERSION) $(BIN)/envoy

python:
	@scripts/fetch python
