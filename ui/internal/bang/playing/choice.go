package playing

import (
	"errors"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/bangtext"
)

// choice is how far the person has got with one question.
type choice struct {
	// Choice is what Enter would play: the marked dice, the seat under the cursor, or a button.
	present.Choice
	// suggested is the move that the question starts with, if any. pending says that it is still being found.
	suggested bang.Move
	pending   bool
	// wantsSuggested says that Enter was pressed meanwhile, and put that the question has been put.
	wantsSuggested, put bool
	// advice is the hint once it is asked for, with the role odds that it rests on.
	advice *coach.Advice
	odds   [bang.MaxSeats]ai.Odds
	// wantsHint says that the person asked for a hint before the table had put the question.
	wantsHint bool
	complaint string
}

func (g *Game) presenter() present.Presenter { return present.New(g.Env.Lang, g.now) }

func (g *Game) words() bangtext.Narrator { return g.presenter().Words() }

// ask puts the question to the person.
func (g *Game) ask() {
	g.phase = asking
	g.listen()
	if g.choice.put {
		return
	}
	view := &g.now.View
	g.choice.put = true
	g.suggest()
	// A turn's beginning has its own sound, unless nothing is being shown.
	if view.Roller != view.Asked || startsTurn(&g.now) && (g.animator.Tempo.Own == 0 || g.now.Shared()) {
		g.Env.Sound.Play(sound.YourTurn)
	}
	if g.choice.wantsHint {
		g.hint()
	}
}

// propose changes what Enter would play.
func (g *Game) propose(choice present.Choice) {
	g.choice.Choice, g.choice.complaint = choice, ""
	g.Env.Sound.Play(sound.Click)
	g.draw()
}

func (g *Game) toggleDie(die int) {
	view := &g.now.View
	switch why := g.words().WhyNotDie(view, die); {
	case die >= view.Row().Len():
	case view.Ask == bang.AskHaunt:
		g.pickHaunting(die)
	case why != "":
		g.complain(why)
	default:
		g.propose(present.ChoiceOf(bang.Reroll(g.choice.Marked ^ dice.SetOf(die))))
	}
}

// pickHaunting changes the Ghost's face, and leaves the cursor where it is.
func (g *Game) pickHaunting(die int) {
	choice := present.Choice{Marked: dice.SetOf(die)}
	if seat := g.choice.Move.Seat(); seat != bang.NoSeat {
		choice.Move = g.presenter().MoveAt(seat, choice)
	}
	g.propose(choice)
}

// steer moves the cursor the way that an arrow key points: round the lit seats, or along the buttons.
func (g *Game) steer(way kit.Point) {
	presenter := g.presenter()
	switch targets := presenter.Targets(); {
	case targets != 0:
		seat := g.Table.Neighbour(g.choice.Move.Seat(), targets, way)
		g.propose(present.ChoiceOf(presenter.MoveAt(seat, g.choice.Choice)))
	case g.now.View.Ask != bang.AskKeep:
		legal, next := g.now.View.Legal(), 0
		if at := slices.Index(legal, g.choice.Move); at >= 0 {
			next = (at + int(way.X+way.Y) + len(legal)) % len(legal)
		}
		g.propose(present.ChoiceOf(legal[next]))
	}
}

// check returns why a move cannot be made now, or nil.
func (g *Game) check(move bang.Move) error {
	if g.local != nil {
		return g.local.Check(move) // which also knows the lesson's moves
	}
	return g.now.Check(move)
}

// answer makes the person's move, unless it is refused or needs a warning first.
func (g *Game) answer(move bang.Move) {
	switch err := g.check(move); {
	case err != nil:
		g.refuse(move, err)
	case move != g.choice.suggested && move != bang.Roll() && g.wants(options.Warning):
		g.weigh(move)
	default:
		g.play(move)
	}
}

// refuse says why a move is not made. The lesson also shows the one that it wants.
func (g *Game) refuse(move bang.Move, err error) {
	if errors.Is(err, match.ErrOffScript) {
		g.choice.Choice = present.ChoiceOf(g.choice.suggested)
		g.complain(g.words().Lesson(g.lesson.Beat()).Wrong)
		return
	}
	g.complain(g.words().Refusal(&g.now.View, move, err))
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
	g.draw()
}
