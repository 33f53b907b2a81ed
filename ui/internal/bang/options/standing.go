package options

import (
	"saloon/game/bang"
	"saloon/ui/internal/kit"
)

// Standing is a lasting answer to a question that a character is asked again and again.
type Standing string

// The standing answers.
const (
	// AskMe is no standing answer.
	AskMe Standing = ""
	// Always uses the ability, and Never does not.
	Always Standing = "always"
	Never  Standing = "never"
	// ToSaveALife asks only when passing could put somebody out.
	ToSaveALife Standing = "to-save-a-life"
)

// Standings keeps a standing answer for each question.
type Standings interface {
	Get(ask bang.Ask) Standing
	Set(ask bang.Ask, to Standing)
}

// ForOneGame is standing answers that end with the game, so that on a shared screen one person's
// never speak for the next.
type ForOneGame map[bang.Ask]Standing

// Get implements [Standings].
func (f ForOneGame) Get(ask bang.Ask) Standing { return f[ask] }

// Set implements [Standings].
func (f ForOneGame) Set(ask bang.Ask, to Standing) { f[ask] = to }

// Kept is standing answers that are kept in the settings.
type Kept struct{ Settings *kit.Settings }

var pedroAlways = kit.Setting[bool]{Key: "bang.pedro-always"}

func standingSetting(ask bang.Ask) kit.Setting[Standing] {
	return kit.Setting[Standing]{Key: "bang.answer-" + ask.String()}
}

// Get implements [Standings].
func (k Kept) Get(ask bang.Ask) Standing {
	if ask == bang.AskPedro && pedroAlways.Get(k.Settings) {
		return Always
	}
	return standingSetting(ask).Get(k.Settings)
}

// Set implements [Standings].
func (k Kept) Set(ask bang.Ask, to Standing) {
	if ask == bang.AskPedro {
		pedroAlways.Set(k.Settings, to == Always)
	} else {
		standingSetting(ask).Set(k.Settings, to)
	}
}

// Answer returns the move that a standing answer makes at a table, or false if the person is to be asked.
func (s Standing) Answer(table *bang.Table) (move bang.Move, ok bool) {
	switch {
	case s == Always:
		move = table.MoveAt(table.Asked)
	case s == Never, s == ToSaveALife && !table.LifeAtStake():
		move = bang.Pass()
	default:
		return bang.Move{}, false
	}
	return move, table.Check(move) == nil
}
