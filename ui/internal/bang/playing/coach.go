package playing

import (
	"context"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/host"
	"saloon/game/play"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
)

// coaching is the lasting help that has been counted as a hint in this game. Each kind counts once.
type coaching struct{ suggested, showedOdds bool }

// adviser returns the coach. There is none with other people at the table, or in a rated game.
func (g *Game) adviser() (adviser *host.Adviser, ok bool) {
	if g.local == nil {
		return nil, false
	}
	return g.local.Adviser()
}

func (g *Game) hasCoach() bool {
	_, ok := g.adviser()
	return ok
}

func (g *Game) wants(help kit.Setting[bool]) bool { return help.Get(g.Env.Settings) && g.hasCoach() }

func (g *Game) countOnce(counted *bool) {
	if !*counted && !g.IsLesson() {
		*counted = true
		g.local.CountHint()
	}
}

// consult has the coach find the move to suggest, off the UI thread. The question does not wait for it.
func (g *Game) consult() {
	_, forced := g.now.Forced()
	g.choice.pending = false
	switch adviser, ok := g.adviser(); {
	case !ok || !g.now.MyMove() || forced:
	case g.IsLesson():
		g.choice.suggested, _ = adviser.Default() // the lesson's own move
	case !options.Suggest.Get(g.Env.Settings):
		if g.choice.suggested != (bang.Move{}) { // it has just been switched off
			g.choice = choice{}
		}
	case g.choice.suggested == bang.Move{}:
		g.choice.pending = true
		g.suggesting = g.Env.Scheduler.Go(func(context.Context) func() {
			move, _ := adviser.Best() // the person is asked, so there is one
			return func() {
				if g.choice.pending, g.choice.suggested = false, move; g.phase == asking {
					g.suggest()
					g.draw()
				}
			}
		})
	}
}

// suggest marks the suggested move, unless the person has begun to choose. In the lesson they mark
// the dice themself.
func (g *Game) suggest() {
	move := g.choice.suggested
	if move == (bang.Move{}) || g.choice.Choice != (present.Choice{}) || g.IsLesson() && g.now.View.Ask == bang.AskKeep {
		return
	}
	g.choice.Choice = present.ChoiceOf(move)
	g.countOnce(&g.coach.suggested)
	if g.choice.wantsSuggested {
		g.answer(move)
	}
}

// hint marks the coach's move, and gives its reasons.
func (g *Game) hint() {
	words := g.words()
	switch {
	case g.IsLesson() && g.phase == asking:
		g.propose(present.ChoiceOf(g.choice.suggested))
	case g.now.Over():
		g.refuse(bang.Move{}, play.ErrOver)
	case !g.hasCoach():
		g.complain(g.Env.Lang.Say("table-window.no-coach"))
	case !g.wants(options.Hints):
		g.complain(words.HintsOff())
	case !g.now.MyMove() || g.now.View.Ask == bang.AskRoll:
		g.complain(words.NothingToAsk())
	case g.phase != asking:
		g.choice.wantsHint = true
	case g.choice.advice != nil:
		g.propose(present.ChoiceOf(g.choice.advice.Best.Move))
	default:
		g.task.Stop()
		adviser, _ := g.adviser()
		g.task = g.Env.Scheduler.Go(func(context.Context) func() {
			advice, _ := adviser.Hint() // the person is being asked, so there is one
			odds := adviser.Suspicion()
			return func() {
				g.local.CountHint()
				g.choice.advice, g.choice.odds = &advice, odds
				g.propose(present.ChoiceOf(advice.Best.Move))
			}
		})
	}
}

// roleOdds returns each seat's odds if they are on show, which counts as a hint. The lesson explains
// them, and so always shows them.
func (g *Game) roleOdds() (odds [bang.MaxSeats]ai.Odds) {
	if !g.offersOdds() || !g.IsLesson() && !options.RoleOdds.Get(g.Env.Settings) {
		return odds
	}
	g.countOnce(&g.coach.showedOdds)
	adviser, _ := g.adviser()
	return adviser.Suspicion()
}

func (g *Game) offersOdds() bool { return g.hasCoach() && !g.now.View.ThreeWay() && !g.now.Over() }

func (g *Game) switchRoleOdds() {
	on := !options.RoleOdds.Get(g.Env.Settings)
	if options.RoleOdds.Set(g.Env.Settings, on); on {
		g.Env.Notify(g.Env.Lang.Say("table-window.odds-count"))
	}
}

// weigh plays the person's move, after a warning if it would throw the game away.
func (g *Game) weigh(move bang.Move) {
	g.task.Stop()
	g.phase = weighing
	adviser, _ := g.adviser()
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
	asked, say := g.now.Version, g.Env.Lang.Say
	g.Env.Sound.Play(sound.Refuse)
	// Going back restores the first choice, so that Enter cannot go round in a circle.
	g.choice.Choice = present.ChoiceOf(g.choice.suggested)
	g.draw()
	g.Env.ShowDialog(kit.Dialog{Title: say("table-window.warning"), Message: g.words().Warning(&g.now.View, move), Choices: []kit.Choice{
		{Label: say("table-window.do-it-anyway"), Style: kit.Dangerous, Do: func() {
			if g.entered && g.now.Version == asked {
				g.play(move)
			}
		}},
		{Label: say("table-window.go-back"), Default: true},
	}})
}
