// Package bundle holds the files of one download, and writes them as a folder, a .zip or a .tar.gz.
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
	write := b.writeTarGz
	if b.Format == Zip {
		write = b.writeZip
	}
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
	packed := gzip.NewWriter(to)
	archive := tar.NewWriter(packed)
	for _, file := range b.Files {
		header := &tar.Header{
			Name: path.Join(b.Name, file.Name), Size: int64(len(file.Data)), Mode: int64(file.mode()), ModTime: now,
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(file.Data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packed.Close())
}
