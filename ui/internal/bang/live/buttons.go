package live

import (
	"slices"

	"saloon/game/bang"
	"saloon/ui/internal/bang/prefs"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/text/bangtext"
)

const mostButtons = 4

var (
	undoButton  = scene.Button{Command: scene.Undo, Label: "Undo", Key: "U"}
	hintButton  = scene.Button{Command: scene.Hint, Label: "Hint", Key: "H"}
	leaveButton = scene.Button{Command: scene.LeaveLesson, Label: "Leave the lesson"}
)

func (g *Game) questionButtons(view *bang.View) (buttons scene.Buttons) {
	answers := g.answers(view)
	copy(buttons.Main[:], answers)

	undo := undoButton
	undo.Disabled = !g.host.CanUndo()
	side := []scene.Button{undo}
	switch {
	case g.lesson != nil:
		side = []scene.Button{leaveButton}
	case view.Ask == bang.AskRoll && undo.Disabled:
		side = nil
	case view.Ask != bang.AskRoll && prefs.Hints.Get(g.Env.Settings):
		side = append(side, hintButton)
	}
	// With three answers there is room for one helper. Both keep their keys.
	if len(answers)+len(side) > mostButtons {
		side = slices.DeleteFunc(side, func(b scene.Button) bool { return b.Disabled })[:1]
	}
	copy(buttons.Side[:], side)
	return buttons
}

// answers returns a button for each move that is not made by a click on a seat, and for the seat
// under the cursor.
func (g *Game) answers(view *bang.View) (answers []scene.Button) {
	button := func(move bang.Move) scene.Button {
		b := scene.Button{Command: scene.Answer, Move: move, Label: bangtext.Answer(view, move), Default: move == g.choice.move}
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
			stay.Default, reroll = false, scene.Button{Command: scene.Hint, Label: "Show me", Default: true}
		case stay.Default:
			reroll = scene.Button{Command: scene.Answer, Label: "Reroll", Disabled: true}
		}
		return []scene.Button{stay, reroll}
	case view.Ask == bang.AskPedro:
		always := scene.Button{Command: scene.AlwaysAnswer, Move: bang.Discard(view.Seat), Label: "Always"}
		return []scene.Button{button(bang.Discard(view.Seat)), always, button(bang.Pass())}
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
func (g *Game) waitingButtons(shown *bang.View) (buttons scene.Buttons) {
	var main []scene.Button
	if g.paused {
		main = append(main, scene.Button{Command: scene.Pause, Label: "Go on", Default: true})
	}
	if g.watching(shown) {
		main = append(main, scene.Button{Command: scene.SkipToEnd, Label: "Skip to the end", Default: !g.paused})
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

func (g *Game) endButtons() (buttons scene.Buttons) {
	if g.lesson != nil {
		buttons.Main[0] = scene.Button{Command: scene.PlayAgain, Label: "Play a real game", Default: true}
		buttons.Side[0] = leaveButton
		return buttons
	}
	buttons.Main[0] = scene.Button{Command: scene.PlayAgain, Label: "Play again", Default: true}
	buttons.Side[0] = scene.Button{Command: scene.Review, Label: "Review", Key: "R"}
	buttons.Side[1] = scene.Button{Command: scene.Replay, Label: "Replay"}
	return buttons
}
