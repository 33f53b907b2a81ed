# On Debian and its kin, each target first installs the system packages that it lacks.

BUILD_PACKAGES := ca-certificates gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri xorg-dev \
	libxkbcommon-dev libwayland-dev libasound2-dev
WINDOW_PACKAGES := xvfb xdotool x11-xkb-utils
NEED := sh mk/need.sh

CONCURRENT := ./game/store ./game/bang/match ./game/bang/host ./internal/keylog ./internal/lang ./internal/room \
	./ui/server ./ui/internal/remote

LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)

.DEFAULT_GOAL := help
.PHONY: help run build test race lint bench bench-window monkey screenshots build-packages window-packages

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build-packages ## Open the window; ARGS="--game cazador" passes flags
	@echo "Building Saloon. The first build takes a few minutes."
	go run ./cmd/saloon $(ARGS)

build: build-packages ## Build bin/saloon and bin/saloon-cli
	go build -o bin/ ./cmd/saloon
	CGO_ENABLED=0 go build -o bin/ ./cmd/saloon-cli

# Where Xvfb can be installed, a real-window test that cannot run is a failure and not a skip.
test: window-packages ## Run the unit and integration tests, and hold their coverage
	SALOON_NEED_WINDOW=$$(command -v dpkg-query) go test -count=1 -timeout 25m \
		-coverpkg=./game/...,./ui/... -coverprofile=coverage.out ./...
	@awk -v floors='game=90 ui=75' -f mk/coverage.awk coverage.out

race: ## Run the tests of the packages that use goroutines under the race detector
	go test -race -count=1 -timeout 25m $(CONCURRENT)

lint: build-packages $(LINT) ## Run go vet and golangci-lint on code and tests
	go vet ./...
	$(LINT) run ./...

bench: window-packages ## Run every benchmark, one package at a time
	go test -p 1 -run '^$$' -bench . -timeout 2h ./...

bench-window: window-packages ## Measure the window beside an empty Fyne window
	go test -p 1 -run '^$$' -bench . -benchtime 1x -timeout 1h ./cmd/saloon ./ui

monkey: build-packages ## Send 20,000 random inputs under the race detector; SEED=2 sends others
	go test -race -count=1 -timeout 2h -run '^TestMonkey$$' -v ./ui -monkey.steps 20000 -monkey.seed $(or $(SEED),1)

screenshots: window-packages browser-packages ## Redraw docs/images from the real window and a real browser
	@$(NEED) imagemagick
	go test -count=1 -timeout 30m -run '^TestScreenshots$$' ./cmd/saloon -screenshots "$(CURDIR)/docs/images"
	go test -count=1 -run '^TestATurnAtAFullTable$$' ./ui/internal/web -screenshots "$(CURDIR)/docs/images"

build-packages:
	@$(NEED) $(BUILD_PACKAGES)

window-packages:
	@$(NEED) $(BUILD_PACKAGES) $(WINDOW_PACKAGES)

$(LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv bin/golangci-lint $@

include $(wildcard mk/*.mk)
