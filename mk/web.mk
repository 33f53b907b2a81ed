# The page that a browser plays on. Its bundle is committed, so only these targets and the tests need Node.

WEB := ui/internal/web
WEB_MODULES := $(WEB)/node_modules/.package-lock.json

.PHONY: web lint-web browser-packages

web: $(WEB_MODULES) ## Format and bundle the browser's page, after a change in ui/internal/web/src
	cd $(WEB) && node_modules/.bin/biome check --write --linter-enabled=false
	go generate ./$(WEB)

lint-web: $(WEB_MODULES) ## Run tsc and Biome on the browser's page, and fail if its bundle is stale
	cd $(WEB) && node_modules/.bin/tsc && node_modules/.bin/biome ci --error-on-warnings
	cd $(WEB) && go run ./bundle -check

# Where Chromium can be installed, a browser test that cannot run is a failure and not a skip.
test: browser-packages
test: export SALOON_NEED_BROWSER = $(shell command -v dpkg-query)

browser-packages:
	@! command -v dpkg-query >/dev/null || command -v chromium >/dev/null || $(NEED) chromium
	@! command -v dpkg-query >/dev/null || $(MAKE) --no-print-directory -s $(WEB_MODULES)

$(WEB_MODULES): $(WEB)/package.json
	@command -v npm >/dev/null || ! command -v apt-get >/dev/null || $(NEED) nodejs npm
	@command -v npm >/dev/null || { echo "This target needs Node.js and npm." >&2; exit 1; }
	cd $(WEB) && npm install --no-audit --no-fund --ignore-scripts
	@touch $@
