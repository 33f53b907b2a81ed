// Package locale is imported for its effect. It keeps Fyne from logging an error at start under a
// locale such as C.UTF-8, which names no language.
//
// Fyne reads the locale while it is being initialised, so this must run first. Go initialises
// whichever ready package sorts first, and this one is ready before text/template, which Fyne's
// translations wait for. It must import nothing that os does not.
package locale

import "os"

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); value != "" {
			if len(value) > 2 && value[:2] == "C." && os.Getenv("LANGUAGE") == "" {
				_ = os.Setenv("LANGUAGE", "en") // at worst, the error is logged after all
			}
			return
		}
	}
}
