package present

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
)

// Button is one answer to the question.
type Button struct {
	Label string
	Move  bang.Move
	// Default marks the button that Enter presses.
	Default, Disabled bool
}

// Buttons returns a button for each answer that is not given by a tap on a seat, and one for the
// seat under the cursor.
func (p Presenter) Buttons(choice Choice) []Button {
	view := &p.game.View
	if view.Ask == bang.AskKeep {
		reroll := p.Reroll(choice.Marked)
		reroll.Default = !reroll.Disabled
		return []Button{p.button(bang.Stay(), choice.Marked == 0 && choice.Move == bang.Stay()), reroll}
	}
	var buttons []Button
	legal := view.Legal()
	for _, move := range legal {
		if !p.Targets().Has(move.Seat()) || move == choice.Move {
			buttons = append(buttons, p.button(move, move == choice.Move || len(legal) == 1))
		}
	}
	return buttons
}

// Reroll returns the button that throws those dice again. With none it is disabled.
func (p Presenter) Reroll(marked dice.Set) Button {
	if marked == 0 {
		return Button{Label: p.lang.Say("table.reroll"), Disabled: true}
	}
	return p.button(bang.Reroll(marked), false)
}

func (p Presenter) button(move bang.Move, usual bool) Button {
	return Button{Label: p.words.Answer(&p.game.View, move), Move: move, Default: usual}
}
