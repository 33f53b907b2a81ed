package table

import (
	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/ui/internal/kit"
)

// ring is the seats round the table and all that lies between them. Its parts are made once,
// for the largest table.
type ring struct {
	// Object is the ring on the canvas. It shares its origin with the page.
	Object *fyne.Container

	ground *kit.ClickArea
	logo   *logo
	seats  [bang.MaxSeats]*seatCard
	middle *middle
	plan   plan
}

// newRing returns a ring that tells input of each click.
func newRing(input Input, tips *tooltip, guides guides) *ring {
	r := &ring{ground: kit.NewClickArea("table", input.TapTable), logo: newLogo(), middle: newMiddle(input, tips, guides)}
	r.Object = kit.Group(r.ground, r.logo.group, r.middle.group)
	for seat := range r.seats {
		r.seats[seat] = newSeatCard(bang.Seat(seat), input, tips)
		kit.AddTo(r.Object, r.seats[seat].group)
	}
	return r
}

// draw shows a scene in an area at the top left of the page.
func (r *ring) draw(area kit.Rect, f *frame) {
	area = area.Enter(r.Object)
	area.Put(r.ground)
	r.plan = newPlan(area, len(f.Seats))
	if _, free := r.Head(); free && f.scene.Note == (Note{}) {
		r.logo.draw(r.plan, f.lang)
	} else {
		kit.Hide(r.logo.group)
	}
	r.middle.draw(r.plan.middle, f)
	for i, card := range r.seats {
		if i < len(f.Seats) {
			card.draw(r.plan.places[f.Seats[i].Place], &f.Seats[i], f)
		} else {
			kit.Hide(card.group)
		}
	}
}

// Felt returns where the table is.
func (r *ring) Felt() kit.Rect { return r.plan.table }

// Head returns the room at the head of the table, if nobody sits there.
func (r *ring) Head() (room kit.Rect, free bool) { return r.plan.head, r.plan.head.H > 0 }

// Card returns where a seat's card is.
func (r *ring) Card(seat bang.Seat) kit.Rect { return r.seats[seat].box }

// Portrait returns where a seat's face is.
func (r *ring) Portrait(seat bang.Seat) kit.Rect {
	return r.onCard(seat, r.seats[seat].parts.portrait)
}

// Quiver returns where a seat's arrows are.
func (r *ring) Quiver(seat bang.Seat) kit.Rect { return r.onCard(seat, r.seats[seat].parts.arrows) }

// Bullet returns where one of a seat's bullets is, counted from 0.
func (r *ring) Bullet(seat bang.Seat, bullet int8) kit.Rect {
	return r.onCard(seat, r.seats[seat].life.bullets.slot(int(bullet)))
}

// Pile returns where the pile of arrows is.
func (r *ring) Pile() kit.Rect { return r.inMiddle(r.middle.supply.pileBox) }

// Die returns where a die lies.
func (r *ring) Die(die int) kit.Rect { return r.inMiddle(r.middle.dice[die].rest) }

func (r *ring) onCard(seat bang.Seat, part kit.Rect) kit.Rect {
	return part.Shift(r.seats[seat].box.X, r.seats[seat].box.Y)
}

func (r *ring) inMiddle(part kit.Rect) kit.Rect { return part.Shift(r.plan.middle.X, r.plan.middle.Y) }

// Tray returns where all the dice lie.
func (r *ring) Tray() kit.Rect { return r.inMiddle(r.middle.tray) }
