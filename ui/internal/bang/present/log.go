package present

import "saloon/game/bang"

// Line is one sentence of the log, or one throw.
type Line struct {
	Words  string
	Weight Weight
	// Dice is how the dice lay after a throw. A sentence has none.
	Dice []LogDie
}

// LogDie is a small die in the log.
type LogDie struct {
	Picture string
	// Thrown is false for a die that was kept.
	Thrown bool
}

// Weight is how much a line of the log stands out.
type Weight uint8

// The weights.
const (
	Usual Weight = iota
	// Minor is for the comings and goings of arrows, and the like.
	Minor
	// Heading starts a turn.
	Heading
	// Grave is for an attack, an explosion or an elimination.
	Grave
	// Final is for the result.
	Final
	// Talk is for what a player says.
	Talk
)

// String returns the weight's id.
func (w Weight) String() string {
	return [...]string{"usual", "minor", "heading", "grave", "final", "talk"}[w]
}

// Log tells the game from the event at that index on, with what was said in between. Like events in a
// row make one sentence, so a caller that adds to a log starts again from [TurnStart].
func (p Presenter) Log(from int) []Line {
	var lines []Line
	for _, said := range p.talk(from + 1) { // every game starts with an event
		lines = append(append(lines, p.tell(from, said.after)...), Line{Words: said.logged, Weight: Talk})
		from = said.after
	}
	lines = append(lines, p.tell(from, len(p.game.Events))...)
	switch {
	case p.game.Resigned && p.game.View.Seat == bang.NoSeat:
		lines = append(lines, Line{Words: p.words.GivenUp(), Weight: Final})
	case p.game.Resigned:
		lines = append(lines, Line{Words: p.words.Resigned(), Weight: Final})
	}
	return lines
}

// tell shows a throw as its dice, which also say what was kept.
func (p Presenter) tell(from, to int) (lines []Line) {
	for from < to {
		events, count := p.game.Events[from:to], 1
		switch e := events[0].(type) {
		case bang.Kept:
		case bang.Thrown:
			lines = append(lines, p.throwLine(e))
		default:
			weight := weightOf(e)
			for count < len(events) && weightOf(events[count]) == weight && !isAboutDice(events[count]) {
				count++
			}
			for _, words := range p.words.After(p.game.Events[:from]).Tell(events[:count]) {
				lines = append(lines, Line{Words: words, Weight: weight})
			}
		}
		from += count
	}
	return lines
}

func (p Presenter) throwLine(e bang.Thrown) Line {
	line := Line{Words: p.lang.Say("table.log-thrown"), Weight: Minor}
	if kept := e.Row().Len() - e.Thrown.Len(); kept > 0 {
		line.Words = p.lang.Count("table.log-kept", kept)
	}
	for die, face := range e.Row().Faces() {
		line.Dice = append(line.Dice, LogDie{FacePicture(face), e.Thrown.Has(die)})
	}
	return line
}

func isAboutDice(event bang.Event) bool {
	switch event.(type) {
	case bang.Thrown, bang.Kept:
		return true
	default:
		return false
	}
}

func weightOf(event bang.Event) Weight {
	switch event.(type) {
	case bang.TurnBegan:
		return Heading
	case bang.ArrowTaken, bang.ArrowsReturned, bang.Passed, bang.DieChosen, bang.ChiefReturned:
		return Minor
	case bang.Attacked, bang.Exploded, bang.Eliminated, bang.GhostRose:
		return Grave
	case bang.Ended:
		return Final
	default:
		return Usual
	}
}
