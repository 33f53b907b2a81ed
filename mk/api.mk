# The promise that a program written against a release keeps working.

APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF := bin/apidiff-$(APIDIFF_VERSION)
RELEASED_API := internal/project/testdata/released.api

.PHONY: api released-api

api: build-packages $(APIDIFF) ## Fail if an exported name of the latest release has changed or gone
	$(APIDIFF) -m -incompatible $(RELEASED_API) saloon >bin/api-breaks.txt 2>bin/api.log || { cat bin/api.log; exit 1; }
	@! grep . bin/api-breaks.txt

released-api: build-packages $(APIDIFF) ## At a release, write down the exported API that later ones must keep
	GOFLAGS=-trimpath $(APIDIFF) -m -w $(RELEASED_API) saloon

$(APIDIFF):
	GOBIN="$(CURDIR)/bin" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
	mv bin/apidiff $@
