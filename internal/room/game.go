package room

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/game/bang/regulars"
	"saloon/game/play"
	"saloon/game/record"
)

// Start deals a game. Regulars take the empty seats.
func (r *Room) Start(owner Token) error {
	return r.asOwner(owner, func() error {
		players := r.players()
		switch {
		case r.phase() == Playing:
			return ErrStarted
		case len(players) == 0:
			return ErrNobodyPlays
		}
		return r.deal(players[:min(len(players), bang.MaxSeats)])
	})
}

func (r *Room) deal(players []*member) error {
	draws := rand.New(r.hall.source)
	setup, err := r.Settings.Modules.ShuffleFrom(max(r.Settings.Players, len(players)), r.hall.source)
	if err != nil {
		return err
	}
	for seat, regular := range regulars.Fill(nil, len(setup.Chairs), ai.Key(draws.Uint64())) {
		setup.Chairs[seat].Driver = regulars.Player{Level: r.Settings.Level, Regular: regular}.Driver()
	}
	seats := draws.Perm(len(setup.Chairs))
	for i, m := range players {
		setup.Chairs[seats[i]].Driver, setup.Chairs[seats[i]].Name = bang.Person, m.Name
	}
	session, err := bang.NewSession(setup)
	if err != nil {
		return err
	}
	session.SetNote(record.NoteStarted, time.Now().Format(record.TimeLayout))

	for _, m := range r.Members {
		m.Seat, m.Ready, m.Away = bang.NoSeat, false, false
		if i := slices.Index(players, m); i >= 0 {
			m.Seat = bang.Seat(seats[i])
		}
	}
	r.Game, r.DealtAt, r.TalkKey, r.Settings.Players = r.Game+1, r.step()+1, ai.Key(draws.Uint64()), len(setup.Chairs)
	r.session, r.match, r.unsaved = session, match.Unseeded(session, r.hall.source, r.TalkKey), true
	r.clock = clock{moved: time.Now(), pause: turnPause, dealt: time.Now()}
	return nil
}

// Play makes a member's move, which answers step. It returns once the move is on the disk. A move
// that is refused as illegal comes with the rules' reason.
func (r *Room) Play(token Token, step play.Step, text string) error {
	return r.as(token, func(me *member) error {
		switch {
		case step != r.step():
			return ErrStale
		case r.phase() != Playing:
			return ErrNotPlaying
		case me.Seat != r.table().Asked:
			return ErrNotYourMove
		}
		move, err := bang.ParseMove(text)
		if err == nil {
			err = r.playFor(me.Seat, move)
		}
		if err != nil {
			return errors.Join(ErrIllegal, err)
		}
		r.welcomeBack(me)
		return nil
	})
}

func (r *Room) playFor(seat bang.Seat, move bang.Move) error {
	events, err := r.match.Play(seat, r.session.Step(), move)
	if err == nil {
		r.clock.tick(events)
	}
	return err
}

// Claim lets a member accuse a seat, or vouch for it.
func (r *Room) Claim(token Token, about bang.Seat, stance ai.Stance) error {
	return r.as(token, func(me *member) error {
		if r.phase() != Playing {
			return ErrNotPlaying
		}
		if err := r.match.Claim(ai.Claim{Speaker: me.Seat, About: about, Stance: stance}); err != nil {
			return errors.Join(ErrClaim, err)
		}
		r.unsaved = true
		return nil
	})
}

// Ready says that a member is at the table and has seen their role. It takes the seat back from a bot.
func (r *Room) Ready(token Token) error {
	return r.as(token, func(me *member) error {
		r.restartPatience(me)
		r.welcomeBack(me)
		return nil
	})
}

func (r *Room) welcomeBack(m *member) {
	if m.Ready = true; m.Away {
		m.Away = false
		r.announce(CameBack, m, "")
	}
}

// Record returns the last finished game's record.
func (r *Room) Record() (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.Finished == "" {
		return "", ErrNoRecord
	}
	return r.Finished, nil
}

// settle does what follows from a change with nobody's say: forced moves, and the score.
func (r *Room) settle() {
	for r.phase() == Playing && r.match.People().Has(r.table().Asked) {
		move, ok := forced(r.table())
		if !ok || r.playFor(r.table().Asked, move) != nil {
			break
		}
	}
	if r.phase() == Over && r.Scored < r.Game {
		r.score()
	}
}

// forced returns the only legal move. A turn's first throw is left to the player.
func forced(table *bang.Table) (bang.Move, bool) {
	if table.Ask == bang.AskRoll {
		return bang.Roll(), table.Dice != dice.Hand{}
	}
	legal := table.Legal()
	return legal[0], len(legal) == 1
}

func (r *Room) score() {
	r.Scored, r.Finished, r.unsaved = r.Game, string(r.session.Record().Text()), true
	r.Members = slices.DeleteFunc(r.Members, (*member).gone)
	for _, m := range r.Members {
		if m.Seat != bang.NoSeat {
			m.Games++
		}
		if r.table().Outcome.Winners.Has(m.Seat) {
			m.Wins++
		}
	}
}
