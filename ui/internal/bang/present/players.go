package present

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/internal/lang"
	"saloon/ui/internal/text/plain"
	"saloon/ui/internal/text/regulartext"
)

// Message is something that a person typed at a table across the network, or a notice from the table.
type Message struct {
	// After is how many events came before it.
	After int
	// Seat is [bang.NoSeat] for an onlooker. A notice has no Name either.
	Seat        bang.Seat
	Name, Words string
}

// WithMessages returns the presenter with messages to show among the table talk.
func (p Presenter) WithMessages(messages []Message) Presenter {
	p.messages = messages
	return p
}

func (p Presenter) describePlayer(s *Seat) {
	occupant := p.game.Occupants[s.Seat]
	s.Person, s.Away = occupant.Person, occupant.Away
	if id := occupant.Regular; id != "" {
		s.Badge, s.Manner = RegularPicture(id), regulartext.Manner(p.lang, id)
	}
}

// saying is a line of table talk or a message.
type saying struct {
	after          int
	seat           bang.Seat
	bubble, logged string
}

// talk returns what has been said after from events or more, up to the events shown so far.
func (p Presenter) talk(from int) (said []saying) {
	shown := func(after int) bool { return from <= after && after <= len(p.game.Events) }
	claimed := 0
	for _, remark := range p.game.Remarks {
		if remark.Regular == "" {
			claimed = remark.After
		} else if remark.After != claimed && p.endsTurn(remark.After) {
			remark.After-- // it is about the turn that has ended, so it goes before the next one's heading
		}
		if !shown(remark.After) {
			continue
		}
		about := ""
		if remark.About != bang.NoSeat {
			about = p.words.Name(remark.About)
		}
		said = append(said, saying{
			remark.After, remark.Speaker,
			regulartext.Says(p.lang, remark.Line, about), regulartext.Log(p.lang, remark.Line, p.words.Name(remark.Speaker), about),
		})
	}
	for _, message := range p.messages {
		if !shown(message.After) {
			continue
		}
		words := plain.Printable(message.Words)
		one := saying{message.After, bang.NoSeat, words, words}
		if message.Name != "" {
			one.seat, one.logged = message.Seat, p.lang.Say("table.log-message", lang.Parts{"Name": plain.Printable(message.Name), "Words": words})
		}
		said = append(said, one)
	}
	slices.SortStableFunc(said, func(a, b saying) int { return cmp.Compare(a.after, b.after) })
	return said
}

// endsTurn reports whether the last of that many events begins a turn other than the first.
func (p Presenter) endsTurn(count int) bool {
	if count < 2 || count > len(p.game.Events) {
		return false
	}
	_, begins := p.game.Events[count-1].(bang.TurnBegan)
	return begins
}

// bubbleLife is for how many events a bubble stays up: about one turn.
const bubbleLife = 12

// bubbles returns what each seat has just said.
func (p Presenter) bubbles() (says [bang.MaxSeats]string) {
	for _, said := range p.talk(len(p.game.Events) - bubbleLife) {
		if p.game.View.Seats().Has(said.seat) {
			says[said.seat] = said.bubble
		}
	}
	return says
}
