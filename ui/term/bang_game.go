package term

import (
	"context"
	"errors"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/bang/match"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/text/bangtext"
)

// bangGame is one game of BANG! on a console. The table runs the game: this only tells and asks.
type bangGame struct {
	speaker
	table match.Table
	// local is the same table if it is on this computer. If not, it is part of a visit.
	local  *host.Local
	visit  *visit
	lesson *lesson.Lesson

	// now is the latest snapshot, and n its narrator.
	now match.Snapshot
	n   bangtext.Narrator
	// typist is the seat of the person who was asked last.
	typist bang.Seat

	// told and heard count the events and the remarks that are printed. The rest wait for the next
	// prompt, so that moves in a row are told in few sentences. taught is the last beat shown.
	told, heard, taught int

	choices bangChoices
	// asking is when each seat wants to be asked about an ability that could come up all the time.
	asking [bang.MaxSeats]whenToAsk
	// helped says that the game is already counted as one with help.
	helped bool
	// byRuleOfThumb has Enter play [host.Adviser.Default], which is no help, in place of the coach's
	// move. Scripts written for the first release count on that.
	byRuleOfThumb bool

	saved, unwarned, skipping, left bool
}

func newBangGame(c *Console, table match.Table) *bangGame {
	g := &bangGame{speaker: speaker{c}, table: table, choices: loadBangChoices(c.store), byRuleOfThumb: c.scripted}
	g.refresh()
	g.typist = g.now.Mine.First()
	return g
}

func newLocalBang(c *Console, local *host.Local) *bangGame {
	g := newBangGame(c, local)
	g.local = local
	return g
}

// refresh catches up with the table. After an undo there is less to have told.
func (g *bangGame) refresh() {
	g.now = g.table.Snapshot()
	g.n = g.present().Words()
	g.told, g.heard = min(g.told, len(g.now.Events)), min(g.heard, len(g.now.Remarks))
}

func (g *bangGame) present() present.Presenter { return present.New(g.lang, g.now) }

func (g *bangGame) view() *bang.View { return &g.now.View }

func (g *bangGame) read() bangReader { return bangReader{g.lang, g.n, g.view(), g.typist} }

func (g *bangGame) run(ctx context.Context) error {
	for ; !g.now.Over() && !g.left; g.refresh() {
		g.teach()
		if err := g.advance(ctx); err != nil {
			return err
		}
	}
	g.close()
	return nil
}

// advance makes one move, asks one question, or waits for another player.
func (g *bangGame) advance(ctx context.Context) error {
	if move, ok := g.unasked(); ok {
		return g.play(move)
	}
	switch {
	case g.now.MyMove() && !g.forced():
		return g.askMove()
	case g.visit != nil:
		g.visit.awaitOthers()
		return nil
	case g.now.CanUndo && !g.pause("bang-term.go-on"):
		return nil
	case g.allOut() && !g.skipping && g.turnJustBegan() && !g.pause("bang-term.watch"):
		return nil
	}
	if err := g.table.Wait(ctx, g.now.Version); !errors.Is(err, match.ErrIdle) {
		return err
	}
	return nil
}

// unasked returns the move to make without a question: the only one there is, or a pass that the
// player has asked for.
func (g *bangGame) unasked() (move bang.Move, ok bool) {
	view := g.view()
	if g.forced() {
		return view.Legal()[0], g.local != nil // another computer makes such moves itself
	}
	return bang.Pass(), g.now.MyMove() && g.asking[view.Asked].skips(&view.Table)
}

// forced reports whether the player has only one move. A turn's first throw is still theirs to make.
func (g *bangGame) forced() bool {
	move, only := g.now.Forced()
	return only && (move != bang.Roll() || g.view().Dice != dice.Hand{})
}

// allOut reports whether nobody at this console has a turn any more.
func (g *bangGame) allOut() bool { return g.view().TurnTakers()&g.now.Mine == 0 }

func (g *bangGame) play(move bang.Move) error {
	err := g.table.Play(g.now.Step, move)
	if errors.Is(err, play.ErrStale) { // a bot stood in while the person was typing
		g.sayKey("bang-join.too-late")
		return nil
	}
	return err
}

func (g *bangGame) introduce() {
	view := g.view()
	g.say(g.welcome())
	g.say(g.n.Modules(view.Rules)...)
	if view.Rules.Has(bang.ModuleGhost) && view.Size() < bang.GhostPlayers {
		g.sayKey("bang-term.welcome-no-ghost")
	}
	g.sayKey("bang-term.welcome-help")
	if _, ok := g.adviser(); ok && !g.choices.NoSuggestion && !g.byRuleOfThumb {
		g.sayKey("bang-term.welcome-suggest")
	}
	if view.Seat != bang.NoSeat {
		g.say(g.n.Me(view)...)
	}
	g.say(g.n.Table(view)...)
	g.say(g.regulars()...)
	if g.now.Shared() {
		g.sayKey("bang-term.welcome-shared")
	}
	g.told = present.TurnStart(g.now.Events)
	for g.heard < len(g.now.Remarks) && g.now.Remarks[g.heard].After <= g.told {
		g.heard++
	}
}

func (g *bangGame) welcome() string {
	players := g.view().Size()
	if g.now.People().Len() == players {
		return g.lang.Count("bang-term.welcome-no-bots", players)
	}
	return g.lang.Count("bang-term.welcome", players, lang.Parts{"Bots": g.lang.Say("bang-term.bots-" + lang.Key(g.now.Level()))})
}

func (g *bangGame) close() {
	if g.left {
		if g.saved && g.store.Failure() == nil {
			g.sayKey("bang-term.left")
		}
		return
	}
	view, result := g.view(), g.present().Result()
	g.tell()
	switch {
	case g.now.Resigned && g.now.Shared():
		g.say(g.n.GivenUp())
	case g.now.Resigned:
		g.say(g.n.Resigned())
	case result.Won:
		g.say("", g.paint(green, result.Headline))
	default:
		g.say("", g.paint(red, result.Headline))
	}
	g.say(g.n.Numbered(view, view.Seats())...)
	if !g.now.Resigned {
		g.say(result.Story...)
		g.teach()
	}
}
