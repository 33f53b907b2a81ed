package table

import (
	"slices"

	"saloon/game/bang"
	"saloon/ui/internal/text/bangtext"
)

// logWriter writes the log. It words the turn under way afresh at each event, so that like deeds make
// one sentence, and a game reads the same whether it was watched or resumed.
type logWriter struct {
	narrator bangtext.Narrator
	// turn is the events of the latest turn, which fill that many lines.
	turn  []bang.Event
	lines int
}

func (d *logWriter) write(log *Log, events []bang.Event) {
	if len(events) == 0 {
		return
	}
	d.turn = append(d.turn, events...)
	lines := d.tell(d.turn)
	log.Rewrite(d.lines, lines...)
	for i, event := range slices.Backward(d.turn) {
		if weightOf(event) == Heading {
			d.turn = d.turn[i:]
			break
		}
	}
	d.lines = len(d.tell(d.turn))
}

// tell words events, and gives each line its weight. A throw is shown as its dice, which also say
// what was kept.
func (d *logWriter) tell(events []bang.Event) (lines []Line) {
	for len(events) > 0 {
		count := 1
		switch e := events[0].(type) {
		case bang.Kept:
		case bang.Thrown:
			lines = append(lines, Line{Words: bangtext.Throw(e.Thrown), Weight: Minor, Dice: e.Dice, Thrown: e.Thrown})
		default:
			weight := weightOf(e)
			for count < len(events) && weightOf(events[count]) == weight && !isAboutDice(events[count]) {
				count++
			}
			for _, words := range d.narrator.Tell(events[:count]) {
				lines = append(lines, Line{Words: words, Weight: weight})
			}
		}
		events = events[count:]
	}
	return lines
}

func isAboutDice(event bang.Event) bool {
	switch event.(type) {
	case bang.Thrown, bang.Kept:
		return true
	}
	return false
}

func weightOf(event bang.Event) Weight {
	switch event.(type) {
	case bang.TurnBegan:
		return Heading
	case bang.ArrowTaken, bang.ArrowsReturned, bang.Passed:
		return Minor
	case bang.Attacked, bang.Exploded, bang.Eliminated:
		return Grave
	case bang.Ended:
		return Final
	}
	return Usual
}
