// Command packaging builds Saloon's downloads into dist/. It is run from the module's root:
//
//	go run ./packaging app cli
//
// Its jobs are:
//
//	app      the window and saloon-cli, packaged for this system, and on Linux as a .deb too
//	windows  the same for Windows on amd64, cross-built with mingw-w64
//	cli      saloon-cli alone, for Linux, Windows and macOS on amd64 and arm64
//	install  what app builds, installed and not archived
//
// Everything is built in a copy of the source, because "fyne package" rewrites the folder it is given.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"saloon/packaging/internal/bundle"
)

const dist = "dist"

var jobs = map[string]func(*stage) error{
	"app":     shipApp,
	"windows": func(s *stage) error { return ship(s.app(target{windows, "amd64"})) },
	"cli":     shipTerminalGames,
	"install": install,
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "packaging:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, names []string) (err error) {
	const choices = "app, windows, cli or install"
	if len(names) == 0 {
		return errors.New("name a job: " + choices)
	}
	for _, name := range names {
		if jobs[name] == nil {
			return fmt.Errorf("there is no job %q: try %s", name, choices)
		}
	}
	s, err := newStage(ctx, ".")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.remove()) }()
	for _, name := range names {
		if err := jobs[name](s); err != nil {
			return err
		}
	}
	return nil
}

// ship puts a bundle in dist/, unless building it failed.
func ship(built bundle.Bundle, err error) error {
	if err != nil {
		return err
	}
	archive, err := built.Archive(dist)
	if err != nil {
		return err
	}
	fmt.Println("Wrote", archive)
	return bundle.WriteChecksums(dist)
}

func shipApp(s *stage) error {
	download, err := s.app(host)
	if err := ship(download, err); err != nil || host.system != linux {
		return err
	}
	return ship(s.debian(host, download))
}

func shipTerminalGames(s *stage) error {
	for _, system := range []system{linux, windows, macOS} {
		for _, arch := range []string{"amd64", "arm64"} {
			if err := ship(s.terminalGames(target{system, arch})); err != nil {
				return err
			}
		}
	}
	return nil
}

// install runs the package's own installer, so that a clone and a download install alike.
func install(s *stage) error {
	if host.system == windows {
		return errors.New("on Windows there is nothing to install: build the package and unzip it anywhere")
	}
	built, err := s.app(host)
	if err != nil {
		return err
	}
	unpacked := s.path("unpacked")
	if err := built.Unpack(unpacked); err != nil {
		return err
	}
	return execute(s.command(nil, "sh", filepath.Join(unpacked, installer)))
}
