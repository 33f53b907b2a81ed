package kit

import (
	"cmp"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/kit/sound"
)

// Env is all that a screen may use of the world around it.
type Env struct {
	Shell
	// Lang is the screen's language for as long as it lives. See [Rebuilder].
	Lang      lang.Printer
	Scheduler Scheduler
	// Motion runs this screen's animations, and no other's.
	Motion   *Motion
	Settings *Settings
	// Store is never nil. The shell says so, once, if games are not being saved.
	Store *store.Store
	Sound Speaker
	// Listen is the HOST:PORT at which to host a game, or "" for the usual one.
	Listen string
}

// Speaker plays sounds at the volume of the settings.
type Speaker interface {
	Play(cue sound.Cue)
}

// Shell is what a screen can ask of the window around it.
type Shell interface {
	// ShowDialog opens a dialog over the screen, which is inactive until it closes.
	ShowDialog(dialog Dialog) (dismiss func())
	// Notify shows one line for a few seconds, without getting in the way.
	Notify(line string)
	// ShowHelp opens the help at resources/help/PAGE.md.
	ShowHelp(page string)
	// ShowGame brings a game's tab to the front.
	ShowGame(game record.Kind)
	// ShowToday brings the Today tab to the front.
	ShowToday()
	// Resume goes on with the game saved at path, in its game's tab.
	Resume(game record.Kind, path string)
	// Replay replays a record in its game's tab.
	Replay(rec record.Record)
	// Review reviews a record in its game's tab, or replays it if that game has no coach.
	Review(rec record.Record)
	// OpenFile asks for a record's file, and opens it.
	OpenFile()
	// SaveAs asks where to write content, suggesting name, and tells the person how it went.
	SaveAs(name string, content []byte)
}

// Confirm asks before doing something that cannot be taken back. The verb labels the button.
func (e Env) Confirm(title, question, verb string, confirmed func()) {
	e.ShowDialog(Dialog{Title: title, Message: question, Choices: []Choice{
		{Label: e.Lang.Say("app.cancel"), Default: true},
		{Label: verb, Style: Dangerous, Do: confirmed},
	}})
}

// ConfirmResign asks whether to give up a screen's game, and does so if the person is sure.
func (e Env) ConfirmResign(game GameScreen) {
	warning := e.Lang.Say("app.resign-loss")
	if warner, ok := game.(ResignWarner); ok {
		warning = cmp.Or(warner.ResignWarning(), warning)
	}
	e.Confirm(e.Lang.Say("app.resign-question"), warning, e.Lang.Say("app.resign"), func() {
		if game.CanResign() { // the game may have ended under the dialog
			game.Resign()
		}
	})
}

// Tell shows a message that the person must not miss.
func (e Env) Tell(title, message string) { e.ShowDialog(Dialog{Title: title, Message: message}) }
