package main

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io"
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

// builtOnLinux returns a folder's files without those for other systems. A function may be declared
// once for each system, and go/doc would pick any one of its comments.
func (s source) builtOnLinux(root fs.FS, folder string) (files []*ast.File, err error) {
	linux := build.Context{
		GOOS: "linux", GOARCH: "amd64", Compiler: "gc", CgoEnabled: true, ReleaseTags: build.Default.ReleaseTags,
		JoinPath: path.Join,
		OpenFile: func(name string) (io.ReadCloser, error) { return root.Open(name) },
	}
	for _, file := range s.folders[folder] {
		built, err := linux.MatchFile(path.Split(s.nameOf(file)))
		if err != nil {
			return nil, err
		}
		if built {
			files = append(files, file)
		}
	}
	return files, nil
}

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
