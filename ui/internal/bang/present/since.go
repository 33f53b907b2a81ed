package present

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/internal/lang"
)

// SinceTitle heads [Presenter.Since].
func (p Presenter) SinceTitle() string {
	view := &p.game.View
	seat := view.Seat
	if seat == bang.NoSeat {
		seat = view.Roller
	}
	switch earlier := p.game.Events[:TurnStart(p.game.Events)]; {
	case !slices.Contains(earlier, bang.Event(bang.TurnBegan{Roller: seat})):
		return p.lang.Say("table.since-title-deal")
	case view.Seat == bang.NoSeat:
		return p.lang.Say("table.since-title-of", lang.Parts{"Name": p.words.Name(seat)})
	}
	return p.lang.Say("table.since-title")
}

// Since says what has happened to the viewer since their last turn, and who went out. On a shared
// screen it speaks of the roller. It is empty if nobody else has played.
func (p Presenter) Since() []string {
	seat, yours := p.game.View.Seat, ""
	if seat == bang.NoSeat {
		seat, yours = p.game.View.Roller, "-of"
	}
	events := sinceTurnOf(seat, p.game.Events)
	if len(events) == 0 {
		return nil
	}
	var lost, gained tally
	var out []string
	for _, event := range events {
		switch e := event.(type) {
		case bang.Wounded:
			if e.Seat == seat {
				lost.add(p.woundCause(e), int(e.Lost))
			}
		case bang.Healed:
			if e.Seat == seat && e.Gained > 0 {
				gained.add(p.healCause(e), int(e.Gained))
			}
		case bang.Eliminated:
			out = append(out, p.withNote(p.words.Name(e.Seat), p.words.Role(e.Role)))
		default:
		}
	}

	var lines []string
	name := lang.Parts{"Name": p.words.Name(seat)}
	if lost.total > 0 {
		lines = append(lines, p.lang.Count(lang.Key("table.since-lost"+yours), lost.total, name, lang.Parts{"Causes": p.causes(lost)}))
	}
	if gained.total > 0 {
		lines = append(lines, p.lang.Count(lang.Key("table.since-gained"+yours), gained.total, name, lang.Parts{"Causes": p.causes(gained)}))
	}
	if lines == nil {
		lines = append(lines, p.lang.Say(lang.Key("table.since-nothing"+yours), name))
	}
	if out != nil {
		lines = append(lines, p.lang.Say("table.since-out", lang.Parts{"Players": p.lang.And(out)}))
	}
	return lines
}

// sinceTurnOf returns the latest run of other players' turns.
func sinceTurnOf(seat bang.Seat, events []bang.Event) []bang.Event {
	from, to := len(events), len(events)
	for i, event := range slices.Backward(events) {
		switch began, ok := event.(bang.TurnBegan); {
		case !ok:
		case began.Roller != seat:
			from = i
		case from == len(events): // the seat's turn is under way
			from, to = i, i
		default:
			return events[from:to]
		}
	}
	return events[from:to]
}

func (p Presenter) woundCause(e bang.Wounded) string {
	switch e.Cause {
	case bang.ByAttack:
		return p.lang.Say("table.cause-attack")
	case bang.ByGatling:
		return p.lang.Say("table.cause-gatling", lang.Parts{"Name": p.words.Name(e.Roller)})
	case bang.ByDynamite:
		return p.words.Face(dice.Dynamite)
	case bang.ByBullet:
		return p.words.Face(dice.Bullet)
	default:
		return p.words.Name(e.Roller)
	}
}

func (p Presenter) healCause(e bang.Healed) string {
	if isGift(e) {
		return p.words.Name(e.Roller)
	}
	return p.lang.Say("table.cause-ability")
}

// causes lists a tally. One cause needs no figure, since the sentence has the total.
func (p Presenter) causes(t tally) string {
	if len(t.labels) == 1 {
		return t.labels[0]
	}
	return p.lang.And(p.counted(t))
}

func (p Presenter) counted(t tally) []string {
	items := make([]string, len(t.labels))
	for i, label := range t.labels {
		items[i] = p.withNote(label, p.lang.Number(t.amounts[label]))
	}
	return items
}

func (p Presenter) withNote(label, note string) string {
	return p.lang.Say("table.with-note", lang.Parts{"Label": label, "Note": note})
}

// tally adds up amounts under labels, which it keeps in the order met.
type tally struct {
	labels  []string
	amounts map[string]int
	total   int
}

func (t *tally) add(label string, amount int) {
	if t.amounts == nil {
		t.amounts = map[string]int{}
	}
	if _, met := t.amounts[label]; !met {
		t.labels = append(t.labels, label)
	}
	t.amounts[label] += amount
	t.total += amount
}
