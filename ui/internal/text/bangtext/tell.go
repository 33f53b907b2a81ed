package bangtext

import (
	"saloon/game/bang"
	"saloon/internal/lang"
)

// Tell tells events as briefly as it can: like events in a row make one sentence.
func (n Narrator) Tell(events []bang.Event) []string {
	var lines []string
	for len(events) > 0 {
		line, told := n.together(events)
		if told < 2 {
			line, told = n.Event(events[0]), 1
		}
		n.chief.follow(events[:told])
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
		run := leading(events, func(e bang.ArrowTaken) bool {
			return e.Seat == first.Seat && (e.Cause == bang.ByDice || e.Cause == bang.ByBill)
		})
		if len(run) > 0 {
			return n.arrowsTaken(run[len(run)-1], len(run)), len(run)
		}
	case bang.Aimed:
		run := leading(events, func(bang.Aimed) bool { return true })
		return n.aims(run), len(run)
	case bang.Wounded:
		run := leading(events, func(e bang.Wounded) bool { return e.Lost == first.Lost && e.Cause == first.Cause })
		return n.allWounded(run), len(run)
	case bang.Healed:
		run := leading(events, func(e bang.Healed) bool {
			return e.Cause == bang.ByBeer && e.Seat == first.Seat && e.Gained == first.Gained
		})
		if len(run) > 0 {
			return n.beers(run[len(run)-1], len(run)), len(run)
		}
	default:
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

// aims tells a volley's shots, as in "El Gringo aims two 1s at you and a 2 at Black Jack."
func (n Narrator) aims(run []bang.Aimed) string {
	var items []string
	for rest := run; len(rest) > 0; {
		first, alike := rest[0], 1
		for alike < len(rest) && rest[alike] == first {
			alike++
		}
		shots := n.shot(first.Shot)
		if alike > 1 {
			shots = n.several(first.Shot.Face, alike)
		}
		items = append(items, n.toward(first.Target, "bang-log.shots").with(lang.Parts{"Dice": shots}).say())
		rest = rest[alike:]
	}
	return n.about(run[0].Roller, "bang-log.aims").with(lang.Parts{"Shots": n.p.And(items)}).say()
}

// allWounded tells equal wounds in one sentence, and your own in another.
func (n Narrator) allWounded(run []bang.Wounded) string {
	var yours, theirs string
	var others []string
	for _, e := range run {
		if e.Seat == n.you {
			yours = n.wounded(e)
			continue
		}
		theirs = n.wounded(e)
		others = append(others, n.p.Say("bang-log.one-of-the-wounded", lang.Parts{"Name": n.Name(e.Seat), "Life": n.number(e.Life)}))
	}
	if len(others) > 1 {
		key := lang.Key("bang-log.each-loses")
		if run[0].Cause == bang.ByAttack {
			key = "bang-log.each-loses-to-attack"
		}
		theirs = n.p.Count(key, int(run[0].Lost), lang.Parts{"Names": n.p.And(others)})
	}
	return paragraph(yours, theirs)
}

// Turns cuts events before each new turn.
func Turns(events []bang.Event) [][]bang.Event {
	var turns [][]bang.Event
	for i, event := range events {
		if _, begins := event.(bang.TurnBegan); begins || i == 0 {
			turns = append(turns, nil)
		}
		turns[len(turns)-1] = append(turns[len(turns)-1], event)
	}
	return turns
}
