package bundle_test

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/packaging/internal/bundle"
)

func sample(format bundle.Format) bundle.Bundle {
	return bundle.Bundle{Name: "game-1", Format: format, Files: []bundle.File{
		{Name: "Game.app/run", Data: []byte("code"), Executable: true},
		{Name: "README.txt", Data: []byte("words")},
	}}
}

var sampleListing = []string{"-rwxr-xr-x game-1/Game.app/run code", "-rw-r--r-- game-1/README.txt words"}

func describe(t *testing.T, mode fs.FileMode, name string, contents io.Reader) string {
	t.Helper()
	data, err := io.ReadAll(contents)
	require.NoError(t, err)
	return mode.String() + " " + name + " " + string(data)
}

func TestAZipHoldsOneFolderAndKeepsProgramsExecutable(t *testing.T) {
	name, err := sample(bundle.Zip).Archive(filepath.Join(t.TempDir(), "dist"))
	require.NoError(t, err)
	assert.Equal(t, "game-1.zip", filepath.Base(name))
	archive, err := zip.OpenReader(name)
	require.NoError(t, err)
	var listing []string
	for _, file := range archive.File {
		contents, err := file.Open()
		require.NoError(t, err)
		listing = append(listing, describe(t, file.Mode(), file.Name, contents))
	}
	require.NoError(t, archive.Close())
	assert.Equal(t, sampleListing, listing)
}

func TestATarHoldsOneFolderAndKeepsProgramsExecutable(t *testing.T) {
	name, err := sample(bundle.TarGz).Archive(t.TempDir())
	require.NoError(t, err)
	file, err := os.Open(name)
	require.NoError(t, err)
	unpacked, err := gzip.NewReader(file)
	require.NoError(t, err)
	var listing []string
	archive := tar.NewReader(unpacked)
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		listing = append(listing, describe(t, header.FileInfo().Mode(), header.Name, archive))
	}
	require.NoError(t, file.Close())
	assert.Equal(t, append([]string{"drwxr-xr-x game-1/ ", "drwxr-xr-x game-1/Game.app/ "}, sampleListing...), listing)
}

func TestChecksumsListOnlyArchives(t *testing.T) {
	dir := t.TempDir()
	files := []bundle.File{{Name: "b.zip", Data: []byte("abc")}, {Name: "a.tar.gz"}, {Name: "smoke/photo.png"}}
	require.NoError(t, bundle.Bundle{Files: files}.Unpack(dir))
	require.NoError(t, bundle.WriteChecksums(dir))
	require.NoError(t, bundle.WriteChecksums(dir), "the list does not list itself")
	list, err := os.ReadFile(filepath.Join(dir, bundle.Checksums))
	require.NoError(t, err)
	assert.Equal(t, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  a.tar.gz\n"+
		"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  b.zip\n", string(list))
}
