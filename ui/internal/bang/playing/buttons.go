package playing

import (
	"slices"

	"saloon/game/bang"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/text/bangtext"
)

const mostButtons = 4

var (
	undoButton  = table.Button{Command: table.Undo, Label: "Undo", Key: "U"}
	hintButton  = table.Button{Command: table.Hint, Label: "Hint", Key: "H"}
	leaveButton = table.Button{Command: table.LeaveLesson, Label: "Leave the lesson"}
)

func (g *Game) questionButtons(view *bang.View) (buttons table.Buttons) {
	answers := g.answers(view)
	copy(buttons.Main[:], answers)

	undo := undoButton
	undo.Disabled = !g.host.CanUndo()
	side := []table.Button{undo}
	switch {
	case g.lesson != nil:
		side = []table.Button{leaveButton}
	case view.Ask == bang.AskRoll && undo.Disabled:
		side = nil
	case view.Ask != bang.AskRoll && options.Hints.Get(g.Env.Settings):
		side = append(side, hintButton)
	}
	// With three answers there is room for one helper. Both keep their keys.
	if len(answers)+len(side) > mostButtons {
		side = slices.DeleteFunc(side, func(b table.Button) bool { return b.Disabled })[:1]
	}
	copy(buttons.Side[:], side)
	return buttons
}

// answers returns a button for each move that is not made by a click on a seat, and for the seat
// under the cursor.
func (g *Game) answers(view *bang.View) (answers []table.Button) {
	button := func(move bang.Move) table.Button {
		b := table.Button{Command: table.Answer, Move: move, Label: bangtext.Answer(view, move), Default: move == g.choice.move}
		if move == bang.Stay() || move == bang.Pass() {
			b.Key = "S"
		}
		return b
	}
	switch {
	case view.Ask == bang.AskKeep:
		stay, reroll := button(bang.Stay()), button(g.choice.move)
		switch {
		case stay.Default && g.lesson != nil && g.thought.usual != bang.Stay():
			// The brightest button must not be one that the lesson refuses.
			stay.Default, reroll = false, table.Button{Command: table.Hint, Label: "Show me", Default: true}
		case stay.Default:
			reroll = table.Button{Command: table.Answer, Label: "Reroll", Disabled: true}
		}
		return []table.Button{stay, reroll}
	case view.Ask == bang.AskPedro:
		always := table.Button{Command: table.AlwaysAnswer, Move: bang.Discard(view.Seat), Label: "Always"}
		return []table.Button{button(bang.Discard(view.Seat)), always, button(bang.Pass())}
	case g.picksSeat(view) && g.choice.move.Seat() != bang.NoSeat:
		answers = append(answers, button(g.choice.move))
	}
	for _, move := range view.Legal() {
		if move.Seat() == bang.NoSeat {
			answers = append(answers, button(move))
		}
	}
	return answers
}

// waitingButtons is for when the person is not asked. It goes by the table as shown so far.
func (g *Game) waitingButtons(shown *bang.View) (buttons table.Buttons) {
	var main []table.Button
	if g.paused {
		main = append(main, table.Button{Command: table.Pause, Label: "Go on", Default: true})
	}
	if g.watching(shown) {
		main = append(main, table.Button{Command: table.SkipToEnd, Label: "Skip to the end", Default: !g.paused})
	}
	copy(buttons.Main[:], main)
	switch {
	case g.lesson != nil:
		buttons.Side[0] = leaveButton
	case g.host.CanUndo() && !g.throwsNext():
		buttons.Side[0] = undoButton
	}
	return buttons
}

// throwsNext reports whether the person has just chosen to reroll, which is done at once.
func (g *Game) throwsNext() bool {
	move, forced := g.host.Forced()
	return forced && move == bang.Roll()
}

func (g *Game) endButtons() (buttons table.Buttons) {
	if g.lesson != nil {
		buttons.Main[0] = table.Button{Command: table.PlayAgain, Label: "Play a real game", Default: true}
		buttons.Side[0] = leaveButton
		return buttons
	}
	buttons.Main[0] = table.Button{Command: table.PlayAgain, Label: "Play again", Default: true}
	buttons.Side[0] = table.Button{Command: table.Review, Label: "Review", Key: "R"}
	buttons.Side[1] = table.Button{Command: table.Replay, Label: "Replay"}
	return buttons
}
