package main

import (
	"bytes"
	"fmt"
	"slices"
	"text/template"
	"time"

	"saloon/internal/version"
	"saloon/packaging/internal/bundle"
	"saloon/packaging/internal/licences"
)

const (
	windowCommand   = "./cmd/saloon"
	terminalCommand = "./cmd/saloon-cli"
	installer       = "install.sh"
	templates       = "packaging/files/"
)

// terminalGames builds the download that holds saloon-cli alone.
func (s *stage) terminalGames(t target) (bundle.Bundle, error) {
	program, err := s.terminalProgram(t)
	if err != nil {
		return bundle.Bundle{}, err
	}
	papers, err := s.papers(t, false)
	return t.bundle("saloon-cli", append(papers, program)), err
}

// app builds the download that holds both programs.
func (s *stage) app(t target) (bundle.Bundle, error) {
	window, err := s.windowPackage(t)
	if err != nil {
		return bundle.Bundle{}, err
	}
	program, err := s.terminalProgram(t)
	if err != nil {
		return bundle.Bundle{}, err
	}
	papers, err := s.papers(t, true)
	if err != nil {
		return bundle.Bundle{}, err
	}
	files := slices.Concat(papers, window, []bundle.File{program})
	if t.system == windows {
		return t.bundle("saloon", files), nil
	}
	script, err := s.file(templates+installer, installer, true)
	return t.bundle("saloon", append(files, script)), err
}

func (s *stage) terminalProgram(t target) (bundle.File, error) {
	fmt.Printf("Building saloon-cli for %s.\n", t)
	name := t.program("saloon-cli")
	built := "bin/" + t.String() + "/" + name
	build := s.command(t.pureEnv(), "go", "build", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", built, terminalCommand)
	if err := execute(build); err != nil {
		return bundle.File{}, err
	}
	return s.file(built, name, true)
}

// papers returns what is there to read in a download: how to start it, and the licences.
func (s *stage) papers(t target, withWindow bool) ([]bundle.File, error) {
	readme, err := s.readme(t, withWindow)
	if err != nil {
		return nil, err
	}
	ours, err := s.file("LICENSE", "LICENSE.txt", false)
	if err != nil {
		return nil, err
	}
	theirs, err := s.notices(t, withWindow)
	return []bundle.File{{Name: "README.txt", Data: readme}, ours, {Name: "THIRD-PARTY.txt", Data: theirs.Text()}}, err
}

func (s *stage) readme(t target, withWindow bool) ([]byte, error) {
	return s.fillIn("README.txt", t, withWindow)
}

// fillIn returns one of the templates, filled in for a download.
func (s *stage) fillIn(name string, t target, withWindow bool) ([]byte, error) {
	page, err := template.ParseFiles(s.path(templates + name))
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = page.Execute(&text, struct {
		Version, Date, Arch string
		System              system
		Window              bool
	}{version.Number, time.Now().Format(time.DateOnly), t.arch, t.system, withWindow})
	return text.Bytes(), err
}

func (s *stage) notices(t target, withWindow bool) (licences.Notices, error) {
	env, programs := t.pureEnv(), []string{terminalCommand}
	if withWindow {
		env, programs = t.cgoEnv(), append(programs, windowCommand)
	}
	var listing bytes.Buffer
	list := s.command(env, "go", slices.Concat([]string{"list", "-buildvcs=false", "-deps", "-json=" + licences.ListFields}, programs)...)
	list.Stdout = &listing
	if err := execute(list); err != nil {
		return nil, err
	}
	notices, err := licences.Gather(&listing)
	if withWindow && t.system == windows {
		notices = append(notices, licences.MinGW())
	}
	return notices, err
}
