// Docs writes the generated documents. Run it from the module's root:
//
//	go run ./internal/docs diagrams    redraws docs/design/diagrams with PlantUML
//	go run ./internal/docs reference   writes docs/reference from the doc comments
//
// Its tests hold all the documents to the code: the names that they use, and their links.
package main

import (
	"errors"
	"fmt"
	"os"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		_, _ = fmt.Fprintln(os.Stderr, "docs:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if _, err := os.Stat("go.mod"); err != nil {
		return errors.New("run this from the module's root")
	}
	switch {
	case len(args) == 1 && args[0] == "diagrams":
		return drawDiagrams()
	case len(args) == 1 && args[0] == "reference":
		return writeReference()
	}
	return errors.New("say what to write: diagrams or reference")
}
