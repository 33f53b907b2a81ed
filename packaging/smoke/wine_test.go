package smoke

import (
	"debug/pe"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/internal/version"
)

// installWine gives the newcomer a Windows of their own, and returns Saloon's data folder in it.
func (n *newcomer) installWine() string {
	n.t.Helper()
	// With mscoree and mshtml off, Wine does not offer to download .NET and a browser.
	n.env = append(n.env, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	n.t.Cleanup(func() {
		_, _ = n.command("wineserver", "--kill").Run(), n.command("wineserver", "--wait").Run() // it may have ended
	})
	n.run("wine", "wineboot", "--init")
	library := n.path(".wine/drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		n.t.Log("this Wine lacks bcryptprimitives.dll, which Go needs: adding a stand-in")
		output(n.t, exec.Command("x86_64-w64-mingw32-gcc", "-shared", "-o", library, "testdata/bcryptprimitives.c"))
	}
	found, err := filepath.Glob(n.path(".wine/drive_c/users/*/AppData/Roaming"))
	require.NoError(n.t, err)
	require.Len(n.t, found, 1)
	return filepath.Join(found[0], "Saloon")
}

func TestWindowsPackagePlaysATurnUnderWine(t *testing.T) {
	user := arrive(t)
	folder := user.unpack(download("saloon", "windows-amd64.zip"))
	data := user.installWine()
	terminal := filepath.Join(folder, "saloon-cli.exe")
	assert.Contains(t, user.run("wine", terminal, "--version"), version.Number)

	// Like a double click, start gives a console program a console window.
	user.run("wine", "start", "/unix", filepath.Join(folder, "Saloon.exe"))
	window := user.awaitWindow()
	game := window.pressEnterUntil(data, playedATurn)
	window.photograph("windows-under-wine")
	assert.Equal(t, []string{window.id}, user.windows("."), "no console window stands beside it")
	window.quit()
	t.Logf("played %d moves", len(game.Moves()))

	assert.Contains(t, user.run("wine", terminal, "history"), "BANG!")
}

func TestWindowsProgramHasItsIconNameAndVersion(t *testing.T) {
	folder := arrive(t).unpack(download("saloon", "windows-amd64.zip"))
	program, err := pe.NewFile(strings.NewReader(read(t, filepath.Join(folder, "Saloon.exe"))))
	require.NoError(t, err)
	assert.EqualValues(t, pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, program.OptionalHeader.(*pe.OptionalHeader64).Subsystem)

	section := program.Section(".rsrc")
	require.NotNil(t, section)
	resources, err := section.Data()
	require.NoError(t, err)
	narrowed := strings.ReplaceAll(string(resources), "\x00", "") // its words are in UTF-16
	for _, part := range []string{"\x89PNG", "ProductNameSaloon", "ProductVersion" + version.Number} {
		if !strings.Contains(narrowed, part) {
			t.Errorf("the resources lack %q", part)
		}
	}
}
