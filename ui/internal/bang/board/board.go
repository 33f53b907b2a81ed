// Package board draws what lies on BANG!'s table: the ring of seats, and the dice, pile, prompt and
// buttons in the middle. It shows a [scene.Scene] and passes clicks on; it decides nothing.
package board

import (
	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
)

// Board is the table and all that lies on it. Its parts are made once, for the largest table.
type Board struct {
	// Object is the board on the canvas. It shares its origin with the page.
	Object *fyne.Container

	ground *look.Spot
	crest  *crest
	seats  [bang.MaxSeats]*seatCard
	middle *middle
	plan   plan
}

// New returns a board that tells input of each click.
func New(input scene.Input) *Board {
	b := &Board{ground: look.NewSpot("table", input.TapTable), crest: newCrest(), middle: newMiddle(input)}
	b.Object = look.Group(b.ground, b.crest.group, b.middle.group)
	for seat := range b.seats {
		b.seats[seat] = newSeatCard(bang.Seat(seat), input)
		look.Add(b.Object, b.seats[seat].group)
	}
	return b
}

// Draw shows a scene in an area at the top left of the page.
func (b *Board) Draw(area look.Box, s *scene.Scene) {
	area = area.Enter(b.Object)
	area.Put(b.ground)
	b.plan = newPlan(area, s.View.Size())
	if _, free := b.Head(); free && s.Note == (scene.Note{}) {
		b.crest.draw(b.plan)
	} else {
		look.Hide(b.crest.group)
	}
	b.middle.draw(b.plan.middle, s)
	for i, card := range b.seats {
		if seat := bang.Seat(i); s.View.Seats().Has(seat) {
			card.draw(b.plan.places[place(&s.View, seat)], s)
		} else {
			look.Hide(card.group)
		}
	}
}

// Felt returns where the table is.
func (b *Board) Felt() look.Box { return b.plan.table }

// Head returns the room at the head of the table, if nobody sits there.
func (b *Board) Head() (room look.Box, free bool) { return b.plan.head, b.plan.head.H > 0 }

// Card returns where a seat's card is.
func (b *Board) Card(seat bang.Seat) look.Box { return b.seats[seat].box }

// Portrait returns where a seat's face is.
func (b *Board) Portrait(seat bang.Seat) look.Box {
	return b.onCard(seat, b.seats[seat].parts.portrait)
}

// Quiver returns where a seat's arrows are.
func (b *Board) Quiver(seat bang.Seat) look.Box { return b.onCard(seat, b.seats[seat].parts.arrows) }

// Bullet returns where one of a seat's bullets is, counted from 0.
func (b *Board) Bullet(seat bang.Seat, bullet int8) look.Box {
	return b.onCard(seat, b.seats[seat].life.bullets.slot(int(bullet)))
}

// Pile returns where the pile of arrows is.
func (b *Board) Pile() look.Box { return b.inMiddle(b.middle.supply.pileBox) }

// Die returns where a die lies.
func (b *Board) Die(die int) look.Box { return b.inMiddle(b.middle.dice[die].rest) }

func (b *Board) onCard(seat bang.Seat, part look.Box) look.Box {
	return part.Shift(b.seats[seat].box.X, b.seats[seat].box.Y)
}

func (b *Board) inMiddle(part look.Box) look.Box { return part.Shift(b.plan.middle.X, b.plan.middle.Y) }
