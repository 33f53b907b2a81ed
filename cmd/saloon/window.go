package main

import (
	"bytes"
	"errors"
	"log"
	"os"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"saloon/cmd/saloon/internal/alert"
	"saloon/cmd/saloon/internal/memory"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/internal/version"
	"saloon/ui"
)

// openWindow runs the window until it is closed.
func openWindow(p lang.Printer, options ui.Options) error {
	alert.Detach()
	log.SetOutput(&quietLog{to: log.Writer()})
	resumeCollector := memory.PauseCollector()
	games := store.Open(store.Home())
	games.LogCrashes()
	defer games.Guard()

	program := newApp()
	var window *ui.Window
	if err := watchDriver(p, func() {
		window = ui.New(program, games, options)
		window.Show()
	}); err != nil {
		return err
	}
	resumeCollector()
	program.Run()
	window.Close()
	return nil
}

// appID is the name by which a desktop finds Saloon's icon. With none, Fyne would leave a new cache
// folder behind at every start.
const appID = "games.saloon.Saloon"

func newApp() fyne.App {
	// Fyne's check that widgets are touched only on its thread is slow, so only tests ask for it.
	unchecked := os.Getenv("SALOON_CHECK_THREADS") == ""
	app.SetMetadata(fyne.AppMetadata{
		ID: appID, Name: "Saloon", Version: version.Number, Migrations: map[string]bool{"fyneDo": unchecked},
	})
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700) // Fyne makes only its own folders in it, and logs a failure
	}
	if os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv("FYNE_PLATFORM") == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11") // or GLFW tries Wayland first, which prints an error
	}
	program := app.NewWithID(appID)
	// This hook only writes Fyne's preferences, which nothing here uses. Fyne would then read the file
	// half written, and log an error.
	if lifecycle, ok := program.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
	return program
}

// driverFailure matches what Fyne and GLFW log when there is no display or no OpenGL. Neither
// returns an error.
var driverFailure = regexp.MustCompile(
	`PlatformError: (.*)|(?:failed to initiali[sz]e (?:GLFW|OpenGL)|window creation error)\n.*Cause: (.*)`)

// watchDriver runs start, and turns the driver's failure to make a window into an error. Anything
// else that is logged, and any other panic, goes on its way.
func watchDriver(p lang.Printer, start func()) (err error) {
	var logged bytes.Buffer
	usual := log.Writer()
	log.SetOutput(&logged)
	defer func() {
		log.SetOutput(usual)
		if cause := failureIn(logged.String()); cause != "" {
			_ = recover() // GLFW panics at the first call after it has failed
			err = errors.New(p.Say("app.no-window", lang.Parts{"Cause": cause}))
			return
		}
		for line := range bytes.Lines(logged.Bytes()) {
			_, _ = usual.Write(line)
		}
	}()
	start()
	return nil
}

// failureIn returns why no window could be made, or "". A platform error alone is fatal only if it
// is about the display.
func failureIn(logged string) string {
	for _, match := range driverFailure.FindAllStringSubmatch(logged, -1) {
		if match[2] != "" || strings.Contains(strings.ToLower(match[1]), "display") {
			return match[1] + match[2]
		}
	}
	return ""
}
