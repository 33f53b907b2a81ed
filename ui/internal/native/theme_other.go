//go:build windows || darwin

package native

// DesktopIsDark is not needed here, where Fyne reads the system's theme itself.
func DesktopIsDark() (dark, needed bool) { return false, false }

// PortalKnowsTheme is false here, where there is no desktop portal.
func PortalKnowsTheme() bool { return false }
