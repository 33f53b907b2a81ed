# The downloads. packaging/ does the work, and docs/install.md describes them.

PACKAGE_PACKAGES := $(BUILD_PACKAGES) xz-utils
WINDOWS_PACKAGES := ca-certificates gcc libc6-dev gcc-mingw-w64-x86-64
SMOKE_PACKAGES := $(WINDOW_PACKAGES) git desktop-file-utils libglib2.0-bin unzip wine wine64

.PHONY: package package-windows package-cli install uninstall smoke package-packages smoke-packages

package: package-packages ## Build this system's package, and every saloon-cli, into dist/
	go run ./packaging app cli

package-windows: ## Cross-build the Windows package into dist/
	@$(NEED) $(WINDOWS_PACKAGES)
	go run ./packaging windows

package-cli: ## Build only saloon-cli, for every system, into dist/
	go run ./packaging cli

install: package-packages ## Build Saloon and install it under ~/.local, or under PREFIX
	go run ./packaging install

uninstall: ## Remove what make install put there, and keep the games
	@sh packaging/files/install.sh --uninstall

smoke: smoke-packages ## Build the packages, and install and play them as a new user would
	go run ./packaging app windows cli
	go test -count=1 -timeout 1h -v ./packaging/smoke -dist "$(CURDIR)/dist"

package-packages:
	@$(NEED) $(PACKAGE_PACKAGES)

smoke-packages:
	@[ "$$(uname -sm)" = "Linux x86_64" ] || { echo "make smoke needs Linux on amd64, for Xvfb and Wine." >&2; exit 1; }
	@$(NEED) $(sort $(PACKAGE_PACKAGES) $(WINDOWS_PACKAGES) $(SMOKE_PACKAGES))
