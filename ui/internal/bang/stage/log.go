package stage

import (
	"slices"

	"saloon/game/bang"
	"saloon/ui/internal/bang/sidebar"
	"saloon/ui/internal/text/bangtext"
)

// diary writes the log. It words the turn under way afresh at each event, so that like deeds make
// one sentence, and a game reads the same whether it was watched or resumed.
type diary struct {
	narrator bangtext.Narrator
	// turn is the events of the latest turn, which fill that many lines.
	turn  []bang.Event
	lines int
}

func (d *diary) write(log *sidebar.Log, events []bang.Event) {
	if len(events) == 0 {
		return
	}
	d.turn = append(d.turn, events...)
	lines := d.tell(d.turn)
	log.Rewrite(d.lines, lines...)
	for i, event := range slices.Backward(d.turn) {
		if weightOf(event) == sidebar.Heading {
			d.turn = d.turn[i:]
			break
		}
	}
	d.lines = len(d.tell(d.turn))
}

// tell words events, and gives each line its weight. A throw is shown as its dice, which also say
// what was kept.
func (d *diary) tell(events []bang.Event) (lines []sidebar.Line) {
	for len(events) > 0 {
		count := 1
		switch e := events[0].(type) {
		case bang.Kept:
		case bang.Thrown:
			lines = append(lines, sidebar.Line{Words: bangtext.Throw(e.Thrown), Weight: sidebar.Minor, Dice: e.Dice, Thrown: e.Thrown})
		default:
			weight := weightOf(e)
			for count < len(events) && weightOf(events[count]) == weight && !isAboutDice(events[count]) {
				count++
			}
			for _, words := range d.narrator.Tell(events[:count]) {
				lines = append(lines, sidebar.Line{Words: words, Weight: weight})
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

func weightOf(event bang.Event) sidebar.Weight {
	switch event.(type) {
	case bang.TurnBegan:
		return sidebar.Heading
	case bang.ArrowTaken, bang.ArrowsReturned, bang.Passed:
		return sidebar.Minor
	case bang.Attacked, bang.Exploded, bang.Eliminated:
		return sidebar.Grave
	case bang.Ended:
		return sidebar.Final
	}
	return sidebar.Usual
}
