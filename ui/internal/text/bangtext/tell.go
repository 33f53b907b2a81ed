package bangtext

import (
	"fmt"

	"saloon/game/bang"
)

// Tell tells events as briefly as it can: like events in a row make one sentence.
func (n Narrator) Tell(events []bang.Event) []string {
	var lines []string
	for len(events) > 0 {
		line, told := n.together(events)
		if told < 2 {
			line, told = n.Event(events[0]), 1
		}
		if events = events[told:]; line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// together tells the like events that events starts with, and how many they are.
func (n Narrator) together(events []bang.Event) (line string, told int) {
	switch first := events[0].(type) {
	case bang.ArrowTaken:
		run := leading(events, func(e bang.ArrowTaken) bool { return e.Cause == bang.ByDice })
		if len(run) > 0 {
			return n.arrowsTaken(run[len(run)-1], len(run)), len(run)
		}
	case bang.Aimed:
		run := leading(events, func(bang.Aimed) bool { return true })
		return sentence("%s %s.", n.does(first.Roller, "aim"), n.aims(events[:len(run)])), len(run)
	case bang.Wounded:
		run := leading(events, func(e bang.Wounded) bool { return e.Lost == first.Lost })
		return n.allWounded(run), len(run)
	case bang.Healed:
		run := leading(events, func(e bang.Healed) bool {
			return e.Cause == bang.ByBeer && e.Seat == first.Seat && e.Gained == first.Gained
		})
		if len(run) > 0 {
			return n.beers(run[len(run)-1], len(run)), len(run)
		}
	}
	return "", 0
}

// leading returns the events of one kind that events starts with, for as long as they fit.
func leading[E bang.Event](events []bang.Event, fits func(E) bool) []E {
	var run []E
	for _, event := range events {
		e, ok := event.(E)
		if !ok || !fits(e) {
			break
		}
		run = append(run, e)
	}
	return run
}

// aims lists [bang.Aimed] events, as in "two 1s at you and a 2 at El Gringo".
func (n Narrator) aims(events []bang.Event) string {
	var items []string
	for len(events) > 0 {
		alike := leading(events, func(e bang.Aimed) bool { return e == events[0] })
		what := shot(alike[0].Shot)
		if len(alike) > 1 {
			what = faces(alike[0].Shot.Face, len(alike))
		}
		items, events = append(items, what+" at "+n.Name(alike[0].Target)), events[len(alike):]
	}
	return list(items, "and")
}

func (n Narrator) allWounded(run []bang.Wounded) string {
	items := make([]string, len(run))
	for i, e := range run {
		items[i] = fmt.Sprintf("%s (%d left)", n.Name(e.Seat), e.Life)
	}
	return sentence("%s each lose %d life%s.", list(items, "and"), run[0].Lost, woundCauses[run[0].Cause])
}
