package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"saloon/packaging/internal/bundle"
)

// stage is a temporary copy of the source, in which commands are run.
type stage struct {
	ctx context.Context
	// checkout is the source that was copied.
	checkout string
	dir      string
}

// newStage copies the checkout as it stands, with any changes that are not committed.
func newStage(ctx context.Context, checkout string) (*stage, error) {
	checkout, err := filepath.Abs(checkout)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Join(checkout, manifest)); err != nil {
		return nil, fmt.Errorf("run this from the root of Saloon's source: %w", err)
	}
	dir, err := os.MkdirTemp("", "saloon-stage-")
	if err != nil {
		return nil, err
	}
	s := &stage{ctx: ctx, checkout: checkout, dir: dir}
	if err := os.CopyFS(dir, sourceFS{os.DirFS(checkout)}); err != nil {
		return nil, errors.Join(err, s.remove())
	}
	return s, nil
}

// sourceFS is a checkout without what is built or hidden.
type sourceFS struct{ fs.FS }

// ReadDir implements [fs.ReadDirFS].
func (s sourceFS) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(s.FS, dir)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		name := entry.Name()
		return strings.HasPrefix(name, ".") || dir == "." && (name == "bin" || name == dist)
	}), err
}

func (s *stage) remove() error { return os.RemoveAll(s.dir) }

// path returns where a file is, given its slashed name within the stage.
func (s *stage) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// file reads a file of the stage, to go in a bundle under another name.
func (s *stage) file(from, as string, executable bool) (bundle.File, error) {
	data, err := os.ReadFile(s.path(from))
	return bundle.File{Name: as, Data: data, Executable: executable}, err
}

// command prepares a program to run in the stage, which is no repository and in no workspace.
func (s *stage) command(env []string, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(s.ctx, program, args...)
	command.Dir, command.Stdout, command.Stderr = s.dir, os.Stdout, os.Stderr
	command.Env = slices.Concat(command.Environ(), []string{"GOWORK=off"}, env)
	return command
}

// execute runs a command, and names it if it fails.
func execute(command *exec.Cmd) error {
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s: %w", strings.Join(command.Args, " "), err)
	}
	return nil
}
