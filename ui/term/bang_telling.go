package term

import (
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/lesson"
	"saloon/game/bang/match"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
	"saloon/ui/internal/text/regulartext"
)

// speaker prints whole sentences on a console, folded to its width.
type speaker struct{ *Console }

func (s speaker) say(lines ...string) {
	if len(lines) == 0 {
		return
	}
	columns := s.width()
	for line := range strings.SplitSeq(strings.Join(lines, "\n"), "\n") {
		s.println(folded(line, columns))
	}
}

func (s speaker) sayKey(key lang.Key, parts ...lang.Parts) { s.say(s.lang.Say(key, parts...)) }

// tell prints what has happened since the last prompt.
func (g *bangGame) tell() { g.tellUpTo(len(g.now.Events)) }

// tellButNextTurn keeps a new turn's heading for after a pause.
func (g *bangGame) tellButNextTurn() {
	if g.turnJustBegan() {
		g.tellUpTo(len(g.now.Events) - 1)
		return
	}
	g.tell()
}

func (g *bangGame) turnJustBegan() bool { return g.beginsTurn(len(g.now.Events) - 1) }

func (g *bangGame) beginsTurn(event int) bool {
	_, begins := g.now.Events[event].(bang.TurnBegan)
	return begins
}

// tellUpTo prints the events before end, with the table talk where it fell.
func (g *bangGame) tellUpTo(end int) {
	for ; g.heard < len(g.now.Remarks); g.heard++ {
		remark := g.now.Remarks[g.heard]
		at := remark.After
		if g.beginsTurn(at - 1) {
			at-- // it is about the turn that has just ended
		}
		if at > end {
			break
		}
		g.narrateUpTo(at)
		g.sayRemark(remark)
	}
	g.narrateUpTo(end)
}

func (g *bangGame) narrateUpTo(end int) {
	if end <= g.told {
		return
	}
	for _, turn := range bangtext.Turns(g.now.Events[g.told:end]) {
		g.narrate(g.told, turn)
		g.told += len(turn)
		for _, event := range turn {
			g.explain(g.n.Novelties(event))
		}
	}
}

// narrate prints one turn or a part of one, which starts at the game's event of that index.
func (g *bangGame) narrate(from int, turn []bang.Event) {
	lines := g.n.After(g.now.Events[:from]).Tell(turn)
	if _, begins := turn[0].(bang.TurnBegan); begins {
		lines[0] = "\n" + g.paint(bold, lines[0])
	}
	g.say(lines...)
}

func (g *bangGame) sayRemark(remark match.Remark) {
	if g.choices.NoTalk && remark.Regular != "" {
		return
	}
	about := ""
	if remark.About != bang.NoSeat {
		about = g.n.Name(remark.About)
	}
	g.say(g.paint(yellow, regulartext.Log(g.lang, remark.Line, g.n.Name(remark.Speaker), about)))
}

// explain prints those of the expansion's new things that this player has not met before.
func (g *bangGame) explain(novelties []bangtext.Novelty) {
	for _, novelty := range novelties {
		if !slices.Contains(g.choices.Explained, novelty.ID) {
			g.sayKey("bang-term.new", lang.Parts{"Title": novelty.Title, "Text": novelty.Text})
			g.choices.Explained = append(g.choices.Explained, novelty.ID)
			g.choices.save(g.store)
		}
	}
}

// regulars says how each regular at the table plays.
func (g *bangGame) regulars() (lines []string) {
	for _, seat := range bangtext.Clockwise(g.view(), g.view().Alive) {
		if id := g.now.Occupants[seat].Regular; id != "" {
			lines = append(lines, g.lang.Say("bang-term.labelled", lang.Parts{"Label": g.n.Name(seat), "Text": regulartext.Manner(g.lang, id)}))
		}
	}
	return lines
}

func (g *bangGame) teach() {
	if g.lesson == nil {
		return
	}
	if beat, of := g.lesson.Progress(); beat != g.taught {
		g.taught = beat
		card := g.n.Lesson(g.lesson.Beat())
		g.tellButNextTurn()
		g.say("", g.paint(yellow, g.n.LessonStep(beat, of, card)), card.Text)
		switch g.lesson.Beat() { // these cards speak of odds that the window has on show
		case lesson.PileRunsLow:
			g.odds(nil)
			g.suspect(nil)
		case lesson.LastTurn:
			g.suspect(nil)
		default:
		}
	}
}
