package main

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/version"
	"saloon/packaging/internal/bundle"
)

var (
	source  = &stage{dir: ".."}
	onLinux = target{linux, "amd64"}
)

func needTool(t *testing.T, name string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(name, "is not installed")
	}
}

func runTool(t *testing.T, name string, args ...string) string {
	t.Helper()
	needTool(t, name)
	said, err := exec.Command(name, args...).CombinedOutput()
	require.NoError(t, err, "%s", said)
	return string(said)
}

// linuxFiles is the window's part of the Linux download, with an empty program.
func linuxFiles(t *testing.T) []bundle.File {
	t.Helper()
	files, err := source.describeToLinux(onLinux, []bundle.File{
		{Name: "saloon", Executable: true},
		{Name: icon},
		{Name: desktopEntry, Data: []byte("[Desktop Entry]\nType=Application\nExec=saloon %f\nIcon=" + appID + "\n")},
	})
	require.NoError(t, err)
	return files
}

func TestDpkgReadsTheDebianPackage(t *testing.T) {
	download := onLinux.bundle("saloon", linuxFiles(t))
	_, err := source.debian(onLinux, download)
	require.ErrorContains(t, err, "only 5 of the 8 files")

	download.Files = append(download.Files, []bundle.File{{Name: "saloon-cli"}, {Name: "LICENSE.txt"}, {Name: "THIRD-PARTY.txt"}, {Name: installer}}...)
	deb, err := source.debian(onLinux, download)
	require.NoError(t, err)
	file, err := deb.Archive(t.TempDir())
	require.NoError(t, err)
	assert.Equal(t, "saloon "+version.Number+" amd64", runTool(t, "dpkg-deb", "--show", "--showformat=${Package} ${Version} ${Architecture}", file))
	listed := runTool(t, "dpkg-deb", "--contents", file)
	assert.Regexp(t, `(?s)drwxr-xr-x [^\n]* \./usr/bin/\n-rwxr-xr-x [^\n]* \./usr/bin/saloon\n`, listed)
	assert.Contains(t, listed, "./usr/share/mime/packages/"+mimePackage)
	assert.NotContains(t, listed, installer)
}

func TestTheAppStreamDataIsValid(t *testing.T) {
	files := linuxFiles(t)
	data := files[slices.IndexFunc(files, func(file bundle.File) bool { return file.Name == appStream })].Data
	assert.Contains(t, string(data), `<release version="`+version.Number+`"`)
	path := filepath.Join(t.TempDir(), appStream)
	require.NoError(t, os.WriteFile(path, data, 0o600))
	needTool(t, "appstreamcli")
	// The project has no home page to name, which is a warning, and that alone makes the tool fail.
	said, _ := exec.Command("appstreamcli", "validate", "--no-net", "--no-color", path).CombinedOutput()
	assert.Contains(t, string(said), "Validation")
	for line := range strings.Lines(string(said)) {
		if !strings.Contains(line, "url-homepage-missing") {
			assert.NotRegexp(t, `^\s*[EW]: `, line)
		}
	}
}

func TestAMacAppDeclaresTheFileType(t *testing.T) {
	list, err := source.describeToMac([]byte("<plist><dict><key>CFBundleName</key><string>Saloon</string></dict></plist>"))
	require.NoError(t, err)
	var read struct {
		Keys       []string `xml:"dict>key"`
		Extensions []string `xml:"dict>array>dict>dict>array>string"`
	}
	require.NoError(t, xml.Unmarshal(list, &read))
	assert.Equal(t, []string{"CFBundleName", "CFBundleDocumentTypes", "UTExportedTypeDeclarations"}, read.Keys)
	assert.Equal(t, []string{"saloon"}, read.Extensions)
}

func TestTheWindowsScriptHasWindowsLineEnds(t *testing.T) {
	script, err := source.windowsRegistrar()
	require.NoError(t, err)
	assert.Contains(t, string(script.Data), `\shell\open\command`)
	assert.NotRegexp(t, "[^\r]\n", string(script.Data))
}
