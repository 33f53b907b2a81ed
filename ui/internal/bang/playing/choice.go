package playing

import (
	"context"
	"errors"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/bangtext"
)

// choice is how far the person has got with one question.
type choice struct {
	// move is what Enter would play: the marked dice, the seat under the cursor, or a button.
	move bang.Move
	// hint is the coach's advice, once asked for, and hinted the move that it names.
	hint      table.Note
	hinted    bang.Move
	complaint string
	// wantsHint says that the person asked for a hint before the table had put the question.
	wantsHint bool
}

func firstThrow(view *bang.View) bool { return view.Ask == bang.AskRoll && view.Dice == dice.Hand{} }

// ask puts the question to the person, with a sensible answer ready. In the lesson they mark the
// dice themself.
func (g *Game) ask() {
	view := g.host.View()
	g.phase, g.choice.move = asking, g.thought.usual
	if g.lesson != nil && view.Ask == bang.AskKeep {
		g.choice.move = bang.Stay()
	}
	// A turn's beginning has its own sound, unless nothing is being shown.
	if view.Roller != view.Seat || firstThrow(&view) && g.animator.Tempo.Own == 0 {
		g.Env.Sound.Play(sound.YourTurn)
	}
	if g.choice.wantsHint {
		g.hint()
	}
}

// propose changes what Enter would play.
func (g *Game) propose(move bang.Move) {
	g.choice.move, g.choice.complaint = move, ""
	g.Env.Sound.Play(sound.Click)
	g.showChoices()
}

func (g *Game) toggleDie(die int) {
	view := g.host.View()
	if why := bangtext.WhyNotDie(&view, die); why != "" {
		g.complain(why)
		return
	}
	g.propose(bang.Reroll(g.choice.move.Dice() ^ dice.SetOf(die)))
}

// steer moves the default the way that an arrow key points: round the lit seats, or along the buttons.
func (g *Game) steer(way kit.Point) {
	view := g.host.View()
	switch {
	case g.picksSeat(&view):
		g.propose(view.MoveAt(g.Table.Neighbour(g.choice.move.Seat(), view.Targets(), way)))
	case view.Ask != bang.AskKeep:
		legal := view.Legal()
		next := slices.Index(legal, g.choice.move) + int(way.X+way.Y)
		g.propose(legal[(next+len(legal))%len(legal)])
	}
}

// answer plays the person's move, after a warning if it would throw the game away.
func (g *Game) answer(move bang.Move) {
	if err := g.host.Check(move); err != nil {
		g.refuse(move, err)
		return
	}
	if move == g.thought.usual || !options.Warning.Get(g.Env.Settings) {
		g.play(move)
		return
	}
	g.task.Stop()
	g.phase = weighing
	adviser := g.thought.adviser
	g.task = g.Env.Scheduler.Go(func(context.Context) func() {
		fatal := adviser.Fatal(move)
		return func() {
			if g.phase = asking; fatal {
				g.warn(move)
			} else {
				g.play(move)
			}
		}
	})
}

func (g *Game) warn(move bang.Move) {
	view, asked := g.host.View(), g.thought
	g.Env.Sound.Play(sound.Refuse)
	// Going back restores the default, so that Enter cannot go round in a circle.
	g.choice.move = asked.usual
	g.showChoices()
	g.Env.ShowDialog(kit.Dialog{Title: "That loses the game", Message: bangtext.Warning(&view, move), Choices: []kit.Choice{
		{Label: "Do it anyway", Style: kit.Dangerous, Do: func() {
			if g.thought == asked {
				g.play(move)
			}
		}},
		{Label: "Go back", Default: true},
	}})
}

// hint marks the coach's move, and gives its reasons.
func (g *Game) hint() {
	view := g.host.View()
	switch {
	case g.lesson != nil && g.phase == asking:
		g.propose(g.thought.usual)
	case !options.Hints.Get(g.Env.Settings):
		g.complain(bangtext.HintsOff)
	case !g.host.PersonsMove() || view.Ask == bang.AskRoll:
		g.complain(bangtext.NothingToAsk)
	case g.phase != asking:
		g.choice.wantsHint = true
	case g.choice.hint != table.Note{}:
		g.propose(g.choice.hinted)
	default:
		g.task.Stop()
		adviser := g.thought.adviser
		g.task = g.Env.Scheduler.Go(func(context.Context) func() {
			advice, _ := adviser.Hint() // the person is being asked, so there is one
			return func() {
				g.host.CountHint()
				g.choice.hint = table.Note{Title: "Hint", Text: bangtext.Hint(&view, advice, g.suspicion)}
				g.choice.hinted = advice.Best.Move
				g.propose(advice.Best.Move)
			}
		})
	}
}

// refuse says why a move is not made. The lesson also shows the one that it wants.
func (g *Game) refuse(move bang.Move, err error) {
	if errors.Is(err, host.ErrOffScript) {
		g.choice.move = g.thought.usual
		g.complain(bangtext.Lesson(g.lesson.Beat()).Wrong)
		return
	}
	view := g.host.View()
	g.complain(bangtext.Refusal(&view, move, err))
}

// complain answers in the prompt's place while the person is asked. At any other time the prompt
// is telling the story, so the shell says it.
func (g *Game) complain(why string) {
	g.Env.Sound.Play(sound.Refuse)
	if g.phase != asking {
		g.Env.Notify(why)
		return
	}
	g.choice.complaint = why
	g.showChoices()
}
