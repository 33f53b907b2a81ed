package bundle

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Checksums names the list of a folder's archives, which "sha256sum -c" reads.
const Checksums = "SHA256SUMS"

// WriteChecksums lists every archive in dir, from this run or an earlier one.
func WriteChecksums(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var list []byte
	for _, entry := range entries {
		name := entry.Name()
		if !slices.ContainsFunc([]Format{Zip, TarGz, Deb}, func(f Format) bool { return strings.HasSuffix(name, string(f)) }) {
			continue
		}
		archive, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(dir, Checksums), list, 0o644)
}
