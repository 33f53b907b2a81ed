package present

import (
	"strings"

	"saloon/game/bang"
	"saloon/internal/lang"
)

// Deed is all that one player has chosen to do to another.
type Deed struct {
	From, To bang.Seat
	// Shots counts the hits aimed, and Heals the Beers and gifts of life.
	Shots, Heals int
}

// Deeds returns who has shot and healed whom, in the order of the seats. The Gatling is left out,
// because it picks nobody, and so is what players do for themselves.
func (p Presenter) Deeds() []Deed {
	var deeds []Deed
	for _, row := range deedsOf(p.game.Events) {
		for _, deed := range row {
			if deed.Shots+deed.Heals > 0 {
				deeds = append(deeds, deed)
			}
		}
	}
	return deeds
}

// deedGrid holds the deed from each seat to each seat.
type deedGrid [bang.MaxSeats][bang.MaxSeats]Deed

func deedsOf(events []bang.Event) *deedGrid {
	grid := &deedGrid{}
	between := func(from, to bang.Seat) *Deed {
		deed := &grid[from][to]
		deed.From, deed.To = from, to
		return deed
	}
	for _, event := range events {
		if e, ok := event.(bang.Aimed); ok {
			between(e.Roller, e.Target).Shots += int(e.Shot.Hits)
		}
		if e, ok := event.(bang.Healed); ok && isGift(e) {
			between(e.Roller, e.Seat).Heals++
		}
	}
	return grid
}

// isGift reports whether one player chose to heal another.
func isGift(e bang.Healed) bool {
	return e.Seat != e.Roller && (e.Cause == bang.ByBeer || e.Cause == bang.BySid)
}

// DeedWords tells a deed in sentences, for those who cannot see its picture.
func (p Presenter) DeedWords(deed Deed) string {
	var sentences []string
	parts := lang.Parts{"From": p.words.Name(deed.From), "To": p.words.Name(deed.To)}
	if deed.Shots > 0 {
		sentences = append(sentences, p.lang.Count("table.deed-shots", deed.Shots, parts))
	}
	if deed.Heals > 0 {
		sentences = append(sentences, p.lang.Count("table.deed-heals", deed.Heals, parts))
	}
	return strings.Join(sentences, " ")
}
