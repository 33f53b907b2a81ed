package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"saloon/packaging/internal/bundle"
)

const (
	fyneVersion = "v1.7.4"
	manifest    = "FyneApp.toml"
)

// windowPackage runs "fyne package", and returns the files that it made.
func (s *stage) windowPackage(t target) ([]bundle.File, error) {
	collect := map[system]func(target) ([]bundle.File, error){
		linux: s.linuxFiles, windows: s.windowsFiles, macOS: s.macFiles,
	}[t.system]
	if collect == nil {
		return nil, fmt.Errorf("there is no package for %s: use make build", t)
	}
	fyne, err := s.fyneTool()
	if err != nil {
		return nil, err
	}
	if err := s.placeManifest(); err != nil {
		return nil, err
	}
	fmt.Printf("Building the window for %s. The first build takes several minutes.\n", t)
	pack := s.command(t.cgoEnv(), fyne, "package", "--os", string(t.system), "--release")
	pack.Dir = s.path(windowCommand)
	if err := execute(pack); err != nil {
		return nil, err
	}
	return collect(t)
}

// fyneTool returns the path of the fyne command, which is built once and kept in the checkout's bin/.
func (s *stage) fyneTool() (string, error) {
	dir := filepath.Join(s.checkout, "bin", "fyne-"+fyneVersion)
	tool := filepath.Join(dir, host.program("fyne"))
	if _, err := os.Stat(tool); err == nil {
		return tool, nil
	}
	fmt.Println("Building Fyne's packager in", dir)
	return tool, execute(s.command(append(host.env(), "GOBIN="+dir), "go", "install", "fyne.io/tools/cmd/fyne@"+fyneVersion))
}

// placeManifest copies the root's FyneApp.toml to the program's folder, the only place where fyne
// looks. It is copied for each package, because fyne raises the build number in it.
func (s *stage) placeManifest() error {
	text, err := os.ReadFile(s.path(manifest))
	if err != nil {
		return err
	}
	moved := strings.Replace(string(text), `Icon = "`, `Icon = "../../`, 1)
	return os.WriteFile(s.path(path.Join(windowCommand, manifest)), []byte(moved), 0o644)
}

func (s *stage) windowsFiles(target) ([]bundle.File, error) {
	program, err := s.file(path.Join(windowCommand, "Saloon.exe"), "Saloon.exe", true)
	if err != nil {
		return nil, err
	}
	script, err := s.windowsRegistrar()
	return []bundle.File{program, script}, err
}

// linuxFiles lays the program, its icon and its desktop entry side by side, so that the program can
// be double-clicked where it is unpacked. Our installer takes the place of Fyne's Makefile.
func (s *stage) linuxFiles(t target) ([]bundle.File, error) {
	const unpacked = "bin/from-fyne"
	if err := os.MkdirAll(s.path(unpacked), 0o755); err != nil {
		return nil, err
	}
	if err := execute(s.command(nil, "tar", "-xJf", path.Join(windowCommand, "Saloon.tar.xz"), "-C", unpacked)); err != nil {
		return nil, err
	}
	files, err := s.tree(path.Join(unpacked, "saloon", "usr"), path.Base)
	if err != nil {
		return nil, err
	}
	return s.describeToLinux(t, files)
}

// macFiles signs the app as a whole, with no identity. Without that, macOS calls a downloaded app
// damaged and does not offer to open it.
func (s *stage) macFiles(target) ([]bundle.File, error) {
	const name = "Saloon.app"
	app := path.Join(windowCommand, name)
	if err := s.mendPropertyList(path.Join(app, "Contents", "Info.plist")); err != nil {
		return nil, err
	}
	if err := execute(s.command(nil, "codesign", "--force", "--sign", "-", app)); err != nil {
		return nil, err
	}
	return s.tree(app, func(within string) string { return path.Join(name, within) })
}

// mendPropertyList adds the file type, the category that fyne leaves blank, and the oldest macOS that
// Go runs on.
func (s *stage) mendPropertyList(name string) error {
	list, err := os.ReadFile(s.path(name))
	if err != nil {
		return err
	}
	if list, err = s.describeToMac(list); err != nil {
		return err
	}
	mended := strings.NewReplacer(
		"<string>public.app-category.</string>", "<string>public.app-category.board-games</string>",
		"<string>10.11</string>", "<string>12.0</string>",
	).Replace(string(list))
	return os.WriteFile(s.path(name), []byte(mended), 0o644)
}

// tree reads every file under a folder of the stage, and names each by its path within that folder.
func (s *stage) tree(dir string, rename func(string) string) (files []bundle.File, err error) {
	err = fs.WalkDir(os.DirFS(s.path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		file, err := s.file(path.Join(dir, name), rename(name), info.Mode()&0o100 != 0)
		files = append(files, file)
		return err
	})
	return files, err
}
