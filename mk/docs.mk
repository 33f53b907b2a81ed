# The generated docs. internal/docs does the work, and its tests hold the docs to the code.

DOCS_PACKAGES := plantuml graphviz fonts-liberation

.PHONY: docs reference

docs: reference ## Redraw the design diagrams, and write the API reference
	@command -v apt-get >/dev/null || command -v plantuml >/dev/null || \
		{ echo "make docs needs PlantUML, Graphviz and the Liberation fonts." >&2; exit 1; }
	@! command -v apt-get >/dev/null || $(NEED) $(DOCS_PACKAGES)
	go run ./internal/docs diagrams

reference: ## Write only the API reference, which needs nothing but Go
	go run ./internal/docs reference
