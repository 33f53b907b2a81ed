package ui

import (
	"fyne.io/fyne/v2"

	"saloon/game/record"
	"saloon/ui/internal/bang"
	"saloon/ui/internal/cazador"
	"saloon/ui/internal/dragons"
	"saloon/ui/internal/history"
	"saloon/ui/internal/kit"
)

// tabs lists the window's tabs from the left. A new screen needs one line here.
func tabs() []*tab {
	return []*tab{
		newTab("bang", "BANG!", "roles/sheriff", bang.New),

		newTab("cazador", "El Cazador", "animals/jaguar", cazador.New),

		newTab("dragons", "Dragon Trainers", "dragons/fire", dragons.New),

		newTab("history", "History", "tokens/trophy", history.New),
	}
}

// tabName names a tab in the settings, and its first help page. A game's tab has its game's name.
type tabName string

func nameOf(game record.Kind) tabName { return tabName(game) }

// tab is one screen, and how to build it when it is first shown.
type tab struct {
	name           tabName
	title, picture string
	build          func(kit.Env) kit.Screen

	launch  kit.Launch
	screen  kit.Screen
	motion  *kit.Motion
	page    fyne.CanvasObject
	started bool
}

func newTab[S kit.Screen](name tabName, title, picture string, build func(kit.Env) S) *tab {
	return &tab{name: name, title: title, picture: picture, build: func(env kit.Env) kit.Screen { return build(env) }}
}
