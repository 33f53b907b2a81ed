// Package bundle holds the files of one download, and writes them as a folder, a .zip, a .tar.gz or a .deb.
//
// A file says for itself whether it is a program, so an archive is the same whichever system and
// user wrote it.
package bundle

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// Format is a kind of archive, spelt as the end of a file's name.
type Format string

// The formats.
const (
	Zip   Format = ".zip"
	TarGz Format = ".tar.gz"
	Deb   Format = ".deb"
)

// File is one file of a bundle.
type File struct {
	// Name is its path within the bundle, with forward slashes.
	Name       string
	Data       []byte
	Executable bool
}

func (f File) mode() fs.FileMode {
	if f.Executable {
		return 0o755
	}
	return 0o644
}

// Bundle is a download, which unpacks to one folder of its name.
type Bundle struct {
	Name   string
	Format Format
	Files  []File
	// Control describes a [Deb], whose files are named from the root of the disk.
	Control []byte
}

// Unpack writes the files straight into dir.
func (b Bundle) Unpack(dir string) error {
	for _, file := range b.Files {
		name := filepath.Join(dir, filepath.FromSlash(file.Name))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, file.Data, file.mode()); err != nil {
			return err
		}
	}
	return nil
}

// Archive writes the bundle as one file in dir, and returns that file's path.
func (b Bundle) Archive(dir string) (string, error) {
	write := map[Format]func(io.Writer, time.Time) error{Zip: b.writeZip, TarGz: b.writeTarGz, Deb: b.writeDeb}[b.Format]
	var archive bytes.Buffer
	if err := write(&archive, time.Now().Truncate(time.Second)); err != nil {
		return "", fmt.Errorf("archiving %s: %w", b.Name, err)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	name := filepath.Join(dir, b.Name+string(b.Format))
	return name, os.WriteFile(name, archive.Bytes(), 0o644)
}

func (b Bundle) writeZip(to io.Writer, now time.Time) error {
	archive := zip.NewWriter(to)
	for _, file := range b.Files {
		header := &zip.FileHeader{Name: path.Join(b.Name, file.Name), Method: zip.Deflate, Modified: now}
		header.SetMode(file.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(file.Data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (b Bundle) writeTarGz(to io.Writer, now time.Time) error {
	return writeTarGz(to, b.Name, b.Files, now)
}

// writeTarGz writes files under root, each after the folders that lead to it, which dpkg does not make
// by itself.
func writeTarGz(to io.Writer, root string, files []File, now time.Time) error {
	packed := gzip.NewWriter(to)
	archive := tar.NewWriter(packed)
	made := map[string]bool{}
	for _, file := range files {
		name := root + "/" + file.Name
		for end, letter := range name {
			if folder := name[:end+1]; letter == '/' && !made[folder] {
				made[folder] = true
				if err := archive.WriteHeader(&tar.Header{Name: folder, Mode: 0o755, ModTime: now}); err != nil {
					return err
				}
			}
		}
		if err := archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(file.Data)), Mode: int64(file.mode()), ModTime: now}); err != nil {
			return err
		}
		if _, err := archive.Write(file.Data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packed.Close())
}
