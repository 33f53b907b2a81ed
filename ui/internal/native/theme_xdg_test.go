//go:build !windows && !darwin

package native

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheDesktopsOwnFilesSayWhetherItIsDark(t *testing.T) {
	t.Setenv("FYNE_THEME", "")
	t.Setenv("GTK_THEME", "")
	for _, c := range []struct {
		file, content string
		dark          bool
	}{
		{"unrelated", "dark", false},
		{"gtk-3.0/settings.ini", "[Settings]\ngtk-application-prefer-dark-theme=0\ngtk-theme-name=Adwaita\n", false},
		{"gtk-3.0/settings.ini", "[Settings]\ngtk-application-prefer-dark-theme = true\n", true},
		{"gtk-4.0/settings.ini", "[Settings]\ngtk-theme-name=Mint-Y-Dark\n", true},
		{"kdeglobals", "[General]\nColorScheme=BreezeDark\n", true},
		{"xfce4/xfconf/xfce-perchannel-xml/xsettings.xml", `<property name="ThemeName" type="string" value="Greybird-dark"/>`, true},
	} {
		folder := t.TempDir()
		t.Setenv("XDG_CONFIG_HOME", folder)
		path := filepath.Join(folder, c.file)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(c.content), 0o600))
		dark, needed := DesktopIsDark()
		assert.True(t, needed)
		assert.Equal(t, c.dark, dark, c.content)
	}
}
