package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"strings"
)

const modulePath = "saloon"

// source is the module's Go files, parsed and never compiled, so that reading it needs no C compiler.
type source struct {
	positions *token.FileSet
	// folders holds each folder's files, tests included, by its path from the root.
	folders map[string][]*ast.File
}

func readSource(root fs.FS) (source, error) {
	s := source{token.NewFileSet(), map[string][]*ast.File{}}
	err := walk(root, ".go", func(name string, text []byte) error {
		file, err := parser.ParseFile(s.positions, name, text, parser.ParseComments)
		s.folders[path.Dir(name)] = append(s.folders[path.Dir(name)], file)
		return err
	})
	return s, err
}

func (s source) nameOf(file *ast.File) string { return s.positions.File(file.Pos()).Name() }

func (s source) isTest(file *ast.File) bool { return strings.HasSuffix(s.nameOf(file), "_test.go") }

// walk visits the project's own files with that extension.
func walk(root fs.FS, extension string, visit func(name string, text []byte) error) error {
	return fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && isForeign(name):
			return fs.SkipDir
		case entry.IsDir() || path.Ext(name) != extension:
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		return visit(name, text)
	})
}

// isForeign reports whether a folder is hidden, or holds what was built, was installed or only feeds a test.
func isForeign(folder string) bool {
	base := path.Base(folder)
	return folder == "bin" || folder == "dist" || base == "testdata" || base == "node_modules" || base[0] == '.' && folder != "."
}
