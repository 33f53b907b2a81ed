package host

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
	"saloon/game/play"
	"saloon/game/record"
)

// PlayFromHere starts a practice game at the cursor, or refuses with [play.ErrOver] where the game
// has ended. At a table of bots the person takes the seat that is asked. In a replay seen from
// one of several people, bots take the others' seats.
//
// A finished game keeps its roles and its dice. Those of an unfinished one are still worth knowing,
// so its practice game has other dice, and the roles that are still secret are dealt again.
func (r *Replay) PlayFromHere() (*Host, error) { return r.practise(r.step) }

// SameDealAgain is [Replay.PlayFromHere] from the first move.
func (r *Replay) SameDealAgain() (*Host, error) { return r.practise(0) }

func (r *Replay) practise(step play.Step) (*Host, error) {
	view := r.frames[step].view
	if view.Over() {
		return nil, play.ErrOver
	}
	setup := r.session.Game().Setup()
	if !r.Finished() {
		disguise(&setup, &r.frames[r.Last()].view)
	}
	switch {
	case r.People() == 0:
		setup.Chairs[view.Asked].Driver = bang.Person
	case r.Seat() != bang.NoSeat:
		for other := range r.People().Without(r.Seat()).Each() {
			setup.Chairs[other].Driver = ai.Normal.Driver()
		}
	}
	session, err := sessionOf(setup, r.moves[:step])
	if err != nil {
		return nil, err
	}
	session.SetNote(record.NotePractice, "yes")
	return Resume(session)
}

func sessionOf(setup bang.Setup, moves []bang.Move) (*bang.Session, error) {
	session, err := bang.NewSession(setup)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		if _, err := session.Play(session.Step(), move); err != nil {
			return nil, err
		}
	}
	return session, nil
}

// disguise replaces all that known does not show. The seats that it deals to were alive at every
// elimination so far, so the same moves stay legal.
func disguise(setup *bang.Setup, known *bang.View) {
	setup.Seed = chance.Key(setup.Seed, drawPractice)
	var secret []*bang.Chair
	var cards []roles.Role
	for seat := range known.Seats().Each() {
		if chair := &setup.Chairs[seat]; known.RoleOf(seat) == roles.Secret {
			secret, cards = append(secret, chair), append(cards, chair.Role)
		}
	}
	slices.Sort(cards) // so that the new deal owes nothing to the old
	draws := chance.At(setup.Seed, drawPractice)
	chance.Shuffle(&draws, cards)
	for i, chair := range secret {
		chair.Role = cards[i]
	}
}
