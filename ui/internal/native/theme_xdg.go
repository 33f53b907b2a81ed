//go:build !windows && !darwin

package native

import (
	"os"
	"path/filepath"
	"regexp"

	"github.com/rymdport/portal/settings/appearance"
)

// themeFiles says where each desktop keeps its theme, and what a dark one looks like there.
var themeFiles = []struct{ name, dark string }{
	{"gtk-4.0/settings.ini", gtkDark},
	{"gtk-3.0/settings.ini", gtkDark},
	{"kdeglobals", `(?im)^(ColorScheme|LookAndFeelPackage)\s*=.*dark`},
	{"xfce4/xfconf/xfce-perchannel-xml/xsettings.xml", `(?i)name="ThemeName"[^>]*dark`},
}

const gtkDark = `(?im)^gtk-(application-prefer-dark-theme\s*=\s*(1|true)|theme-name\s*=.*dark)`

// DesktopIsDark reads the theme from the desktop's own files. It is not needed where Fyne knows better.
func DesktopIsDark() (dark, needed bool) {
	if os.Getenv("FYNE_THEME") != "" {
		return false, false
	}
	if name := os.Getenv("GTK_THEME"); name != "" {
		return regexp.MustCompile(`(?i)dark`).MatchString(name), true
	}
	folder, err := os.UserConfigDir()
	if err != nil {
		return false, true
	}
	for _, file := range themeFiles {
		if text, err := os.ReadFile(filepath.Join(folder, file.name)); err == nil && regexp.MustCompile(file.dark).Match(text) {
			return true, true
		}
	}
	return false, true
}

// PortalKnowsTheme reports whether the desktop portal answers Fyne's question. It may take a while,
// and so is the one thing here to call off the UI thread.
func PortalKnowsTheme() bool {
	_, err := appearance.GetColorScheme()
	return err == nil
}
