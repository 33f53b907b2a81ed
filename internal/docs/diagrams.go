package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
)

const (
	diagramsDir = "docs/design/diagrams"
	styleFile   = diagramsDir + "/style.iuml"
)

// drawDiagrams draws every source in one run of PlantUML, which is slow to start.
func drawDiagrams() error {
	root := os.DirFS(".")
	sources := diagramSources(root)
	plantuml := exec.Command("plantuml", append([]string{"-tsvg", "-charset", "UTF-8", "-failfast2"}, sources...)...)
	plantuml.Stdout, plantuml.Stderr = os.Stdout, os.Stderr
	if err := plantuml.Run(); err != nil {
		return fmt.Errorf("plantuml: %w", err)
	}
	for _, source := range sources {
		svg, err := fs.ReadFile(root, pictureOf(source))
		if err != nil {
			return err
		}
		stamp, err := stampOf(root, source)
		if err != nil {
			return err
		}
		if err := os.WriteFile(pictureOf(source), append(portable(svg), stamp...), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func diagramSources(root fs.FS) []string {
	sources, _ := fs.Glob(root, path.Join(diagramsDir, "*.puml")) // fails only on a malformed pattern
	return sources
}

func pictureOf(source string) string { return strings.TrimSuffix(source, ".puml") + ".svg" }

var xmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)

// portable drops the comments, which describe the machine that drew the picture, and names fonts of
// the same widths for a reader who lacks ours.
func portable(svg []byte) []byte {
	svg = xmlComment.ReplaceAll(svg, nil)
	return bytes.ReplaceAll(svg, []byte(`"Liberation Sans"`), []byte(`"Liberation Sans, Arial, Helvetica, sans-serif"`))
}

// stampOf returns the comment that ends a picture, by which a test knows what it was drawn from.
func stampOf(root fs.FS, source string) (string, error) {
	sum := sha256.New()
	for _, name := range []string{styleFile, source} {
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return "", err
		}
		sum.Write(text)
	}
	return fmt.Sprintf("\n<!-- drawn from %x -->\n", sum.Sum(nil)[:8]), nil
}
