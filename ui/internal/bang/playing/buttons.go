package playing

import (
	"slices"

	"saloon/game/bang"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/table"
)

// mostButtons is how many the middle of the table shows at once.
const mostButtons = 4

func (g *Game) button(command table.Command, label lang.Key, key string) table.Button {
	return table.Button{Command: command, Label: g.Env.Lang.Say(label), Key: key}
}

func (g *Game) defaultButton(command table.Command, label lang.Key) table.Buttons {
	return table.Buttons{Main: []table.Button{{Command: command, Label: g.Env.Lang.Say(label), Default: true}}}
}

func (g *Game) undoButton() table.Button {
	undo := g.button(table.Undo, "table-window.undo", "U")
	undo.Disabled = !g.now.CanUndo
	return undo
}

func (g *Game) buttons(shown *table.Scene) (buttons table.Buttons) {
	switch {
	case g.roles.open && g.roles.first:
		return g.defaultButton(table.CloseDeal, "table-window.start")
	case g.roles.open:
		return g.defaultButton(table.CloseDeal, "table-window.back-to-game")
	case shown.Deal.Open: // somebody is holding a role up
		return table.Buttons{}
	case g.phase == explaining:
		return g.defaultButton(table.CloseTip, "table-window.got-it")
	case g.phase == ended:
		buttons = g.endButtons()
	case g.phase == asking, g.phase == weighing:
		buttons = g.questionButtons()
	default:
		buttons = g.waitingButtons(&shown.View)
	}
	if g.IsLesson() {
		buttons.Side = []table.Button{g.button(table.Leave, "table-window.leave-lesson", "")}
	}
	return buttons
}

func (g *Game) questionButtons() table.Buttons {
	main := g.answers()
	side := g.standingAnswers()
	if undo := g.undoButton(); g.local != nil && (!undo.Disabled || side == nil && g.now.View.Ask != bang.AskRoll && g.hasCoach()) {
		side = append(side, undo)
	}
	if g.now.View.Ask != bang.AskRoll && g.wants(options.Hints) {
		side = append(side, g.button(table.Hint, "table-window.hint", "H"))
	}
	// Any helpers that there is no room for keep their keys.
	if room := mostButtons - len(main); len(side) > room {
		side = slices.DeleteFunc(side, func(b table.Button) bool { return b.Disabled })
		side = side[:min(len(side), room)]
	}
	return table.Buttons{Main: main, Side: side}
}

func (g *Game) answers() (answers []table.Button) {
	for _, answer := range g.presenter().Buttons(g.choice.Choice) {
		button := table.Button{Command: table.Answer, Move: answer.Move, Label: answer.Label, Default: answer.Default, Disabled: answer.Disabled}
		if answer.Move == bang.Stay() || answer.Move == bang.Pass() {
			button.Key = "S"
		}
		answers = append(answers, button)
	}
	if g.IsLesson() && g.now.View.Ask == bang.AskKeep && g.choice.Marked == 0 {
		// The brightest button must not be one that the lesson refuses.
		if answers[0].Default = g.choice.suggested == bang.Stay(); !answers[0].Default {
			answers[1] = g.defaultButton(table.Hint, "table-window.show-me").Main[0]
		}
	}
	return answers
}

// standingAnswers offers a way to stop a question that would otherwise come again and again.
func (g *Game) standingAnswers() []table.Button {
	switch view := &g.now.View; {
	case view.Ask == bang.AskPedro && view.Targets() != 0:
		return []table.Button{g.button(table.AlwaysAnswer, "table-window.always", "")}
	case view.Ask == bang.AskMolly, view.Ask == bang.AskElena:
		buttons := []table.Button{g.button(table.NeverAsk, "table-window.never", "")}
		if g.Standings().Get(view.Ask) != options.ToSaveALife {
			buttons = append(buttons, g.button(table.AskToSaveALife, "table-window.to-save-a-life", ""))
		}
		return buttons
	}
	return nil
}

// waitingButtons is for when nobody here is asked. It goes by the table as shown so far.
func (g *Game) waitingButtons(shown *bang.View) (buttons table.Buttons) {
	if g.paused {
		buttons = g.defaultButton(table.Pause, "table-window.go-on")
	}
	if g.watching(shown) && g.local != nil {
		skip := g.button(table.SkipToEnd, "table-window.skip", "")
		skip.Default = !g.paused
		buttons.Main = append(buttons.Main, skip)
	}
	// A reroll that has just been chosen is thrown at once.
	if move, _ := g.now.Forced(); g.now.CanUndo && move != bang.Roll() {
		buttons.Side = []table.Button{g.undoButton()}
	}
	return buttons
}

// endButtons leaves Enter without a button, so that it cannot run on from the last move into a new deal.
func (g *Game) endButtons() (buttons table.Buttons) {
	again := g.button(table.PlayAgain, "table-window.play-again", "N")
	switch again.Bright = true; {
	case g.IsLesson():
		again.Label = g.Env.Lang.Say("table-window.play-for-real")
	case g.now.Rated:
		again.Label = g.Env.Lang.Say("today.see-rating")
	case g.IsRemote() && g.remote.PlayAgain == nil:
		again = table.Button{Command: table.PlayAgain, Label: g.Env.Lang.Say("table-window.wait-for-host"), Disabled: true}
	}
	buttons.Main = []table.Button{again}
	if g.canReplay() {
		if g.now.Mine != 0 {
			buttons.Side = append(buttons.Side, g.button(table.Review, "table-window.review", "R"))
		}
		buttons.Side = append(buttons.Side, g.button(table.Replay, "table-window.replay", ""))
	}
	return buttons
}

func (g *Game) canReplay() bool {
	return g.phase == ended && !g.IsLesson() && (g.local != nil || g.Replay() != nil)
}
