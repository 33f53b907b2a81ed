package regulars

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/internal/chance"
)

// quietTurns is how many turns must begin between two lines, unless the second is urgent.
const quietTurns = 3

// Talk decides what the regulars say in one game. It is a plain value: following the same moves and
// claims from the same key gives the same lines, and an earlier copy undoes later ones. Talk never
// changes a bot's move. The zero value is a table with no regulars.
type Talk struct {
	regulars [bang.MaxSeats]ID
	key      ai.Key
	// heard counts the moves and claims so far, and wait the turns until the next line may come.
	heard uint64
	wait  int
	// said counts each seat's lines of each kind, and judged is whom it has accused or vouched for.
	said   [bang.MaxSeats][len(kinds)]uint8
	judged [bang.MaxSeats]bang.Seats
}

// Views gives each seat's own view, as [bang.Game.View] does. A regular is handed only its own.
type Views func(bang.Seat) bang.View

// NewTalk starts the talk at a table with those drivers, seat by seat. Whoever knows the key can tell a
// lie from the truth, so it should be a secret, such as an [ai.SealedKeyFor].
func NewTalk(drivers []bang.Driver, key ai.Key) Talk {
	talk := Talk{key: key}
	for seat, driver := range drivers[:min(len(drivers), bang.MaxSeats)] {
		player, _ := PlayerOf(driver)
		talk.regulars[seat] = player.Regular
	}
	return talk
}

// After returns the line, if any, that follows a move with those events. Call it after every move, with
// the views and the memory as the move left them.
func (t *Talk) After(events []bang.Event, views Views, memory *ai.Memory) (Line, bool) {
	t.heard++
	var cues []cue
	for _, event := range events {
		if _, began := event.(bang.TurnBegan); began {
			t.wait = max(0, t.wait-1)
		}
		cues = append(cues, cuesOf(event)...)
	}
	slices.SortStableFunc(cues, func(a, b cue) int { return int(b.urgency) - int(a.urgency) })
	for _, cue := range cues {
		if line, ok := t.offer(cue, views, memory); ok {
			return line, true
		}
	}
	return Line{}, false
}

// Answer returns the reply, if any, of the regular that a person's claim is about.
func (t *Talk) Answer(claim ai.Claim, views Views, memory *ai.Memory) (Line, bool) {
	t.heard++
	if view := views(bang.NoSeat); claim.Check(&view.Table) != nil || claim.Stance != ai.Accuses {
		return Line{}, false
	}
	return t.offer(cue{claim.About, claim.Speaker, (*speaker).accused, direct}, views, memory)
}

// offer lets a cue's seat speak, if it is a regular who wants to and has something new to say.
func (t *Talk) offer(c cue, views Views, memory *ai.Memory) (Line, bool) {
	regular := t.regulars[c.seat].regular()
	if regular == nil || t.wait > 0 && c.urgency == idle {
		return Line{}, false
	}
	draws := chance.At(chance.Key(uint64(t.key), t.heard), uint64(c.seat))
	if draws.Float64() >= regular.talks && c.urgency < direct {
		return Line{}, false
	}
	s := speaker{View: views(c.seat), memory: memory, lying: draws.Float64() < regular.lies, judged: t.judged[c.seat]}
	kind, about := c.reaction(&s, c.other)
	index := slices.Index(kinds[:], kind)
	if index < 0 || int(t.said[c.seat][index]) == kind.Variants() {
		return Line{}, false
	}
	// Each game starts at a variant of its own, and then takes them in turn.
	first := chance.At(uint64(t.key), uint64(int(c.seat)*len(kinds)+index))
	variant := (first.IntN(kind.Variants()) + int(t.said[c.seat][index])) % kind.Variants()
	t.said[c.seat][index]++
	t.wait = quietTurns
	if kind == Accuse || kind == Vouch {
		t.judged[c.seat] = t.judged[c.seat].With(about)
	}
	return Line{Speaker: c.seat, About: about, Regular: regular.id, Kind: kind, Variant: variant}, true
}
