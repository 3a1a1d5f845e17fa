# Each target sets up what it needs. ARGS passes flags on: make run ARGS="--port 9000"

UV_RUN := scripts/uv run --locked
ON_LINUX := $(if $(filter Linux,$(shell uname)),systemd-analyze)

.PHONY: help run share test quick browsers simulate bench lint pictures generate format node colyseus

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-9s %s\n", $$1, $$2 }' Makefile

run: ## Serve the game to this computer
	@$(UV_RUN) --no-dev double-solitaire serve $(ARGS)

share: ## Serve the game to everyone on your network
	@$(UV_RUN) --no-dev double-solitaire serve --host 0.0.0.0 $(ARGS)

test: ## Run every test, with a real Redis, proxy and browser
	@scripts/need redis-server valkey-server nginx caddy promtool docker-compose openssl chromium node $(ON_LINUX)
	$(UV_RUN) pytest -n 3 $(ARGS)

# Where the system has a folder in memory, the tests' SQLite files go there, and wait for no disk.
quick: export PYTEST_DEBUG_TEMPROOT ?= $(wildcard /dev/shm)
quick: ## Run the tests that need only Python and inject no faults
	$(UV_RUN) pytest -n 3 --no-programs -o tmp_path_retention_policy=failed \
		$(addprefix --ignore=tests/,browser cli faults hosting simulation) $(ARGS)

browsers: ## Play in Chromium, Firefox and WebKit, on Debian, and leave pictures in screenshots/
	@scripts/need chromedriver firefox geckodriver WebKitWebDriver xvfb-run
	xvfb-run --auto-servernum --server-args="-screen 0 1600x1200x24" $(UV_RUN) pytest tests/cross_browser/suite.py $(ARGS)

simulate: ## Play through seeded crashes and outages on every core: make simulate SEEDS=5000
	@$(UV_RUN) python -m tests.simulation $(if $(SEEDS),--seeds $(SEEDS)) $(ARGS)

bench: $(if $(filter --colyseus,$(ARGS)),colyseus) ## Measure the server, on Linux: make bench ARGS="--only moves --colyseus"
	@scripts/need redis-server chromium caddy
	@$(UV_RUN) python -m benchmarks.load $(ARGS)

lint: node_modules/.package-lock.json ## Check style, types, imports and the generated files
	$(UV_RUN) ruff check
	$(UV_RUN) ruff format --check
	$(UV_RUN) mypy
	$(UV_RUN) lint-imports
	$(UV_RUN) python -m solitaire_protocol.schema --check
	npm run lint
	npm run types:check
	npm run vendor:check

pictures: ## Retake the README's pictures from real games, and a link's preview
	@scripts/need chromium
	$(UV_RUN) python -m scripts.pictures

generate: node_modules/.package-lock.json ## Rewrite the JSON Schema, the page's types and its copies of libraries
	$(UV_RUN) python -m solitaire_protocol.schema
	npm run types
	npm run vendor

format: node_modules/.package-lock.json ## Format the code
	$(UV_RUN) ruff check --select I --fix
	$(UV_RUN) ruff format
	npm run format

node_modules/.package-lock.json: package.json package-lock.json | node
	npm ci --no-audit --no-fund

colyseus:
	@scripts/need node22
	PATH="$(CURDIR)/.conda/bin:$$PATH" npm ci --prefix benchmarks/colyseus --no-audit --no-fund

node:
	@scripts/need node npm
