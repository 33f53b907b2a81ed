package smoke

import (
	"debug/buildinfo"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryDownloadMatchesItsChecksum(t *testing.T) {
	needDist(t)
	check := exec.Command("sha256sum", "--check", "--strict", "SHA256SUMS")
	check.Dir = *dist
	checked := output(t, check)
	archives, err := filepath.Glob(filepath.Join(*dist, "saloon-*"))
	require.NoError(t, err)
	require.NotEmpty(t, archives)
	for _, archive := range archives {
		assert.Contains(t, checked, filepath.Base(archive))
	}
}

// inspect returns how a program was built, and checks that each module in it has its licence beside it.
func inspect(t *testing.T, program string) []debug.BuildSetting {
	t.Helper()
	info, err := buildinfo.ReadFile(program)
	require.NoError(t, err)
	require.NotEmpty(t, info.Deps)
	notices := read(t, filepath.Join(filepath.Dir(program), "THIRD-PARTY.txt"))
	for _, module := range info.Deps {
		if !strings.Contains(notices, module.Path+" "+module.Version+": ") {
			t.Errorf("%s links %s, and lacks its licence", program, module.Path)
		}
	}
	return info.Settings
}

func TestTerminalGamesAreBuiltForSixTargetsWithoutCgo(t *testing.T) {
	user := arrive(t)
	for _, system := range []struct{ goos, archive, program string }{
		{"linux", "linux-*.tar.gz", "saloon-cli"},
		{"windows", "windows-*.zip", "saloon-cli.exe"},
		{"darwin", "macos-*.zip", "saloon-cli"},
	} {
		for _, arch := range []string{"amd64", "arm64"} {
			folder := user.unpack(download("saloon-cli", strings.Replace(system.archive, "*", arch, 1)))
			assert.Subset(t, inspect(t, filepath.Join(folder, system.program)), []debug.BuildSetting{
				{Key: "GOOS", Value: system.goos}, {Key: "GOARCH", Value: arch}, {Key: "CGO_ENABLED", Value: "0"},
			})
		}
	}
	program := filepath.Join(user.path(filepath.Base(download("saloon-cli", "linux-amd64"))), "saloon-cli")
	assert.Contains(t, user.run(program, "--help"), "cazador")
}

func TestPackagesCarryTheLicencesOfTheirModulesAndFonts(t *testing.T) {
	user := arrive(t)
	for archive, program := range map[string]string{"linux-amd64.tar.gz": "saloon", "windows-amd64.zip": "Saloon.exe"} {
		folder := user.unpack(download("saloon", archive))
		inspect(t, filepath.Join(folder, program))
		assert.Contains(t, read(t, filepath.Join(folder, "LICENSE.txt")), "MIT License")
		notices := read(t, filepath.Join(folder, "THIRD-PARTY.txt"))
		for _, terms := range []string{"SIL OPEN FONT LICENSE", "Bitstream", "EmojiOne", "glfw/LICENSE.md", "Apache License"} {
			if !strings.Contains(notices, terms) {
				t.Errorf("%s says nothing of %s", archive, terms)
			}
		}
	}
}
