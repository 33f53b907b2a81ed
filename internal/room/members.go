package room

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"saloon/game/bang"
)

// mostMembers leaves room beside the seats for a TV, and for new devices that wait to be handed a seat.
const mostMembers = bang.MaxSeats + 4

// member is a [Member] with what only the room knows.
type member struct {
	Member
	// Token is empty for one who has left a game that is still being played.
	Token digest `json:"token,omitempty"`
	// seen is when they last made a request or closed a stream.
	seen time.Time
}

func (m *member) gone() bool { return m.Token == "" }

func (r *Room) find(wanted func(*member) bool) *member {
	if i := slices.IndexFunc(r.Members, wanted); i >= 0 {
		return r.Members[i]
	}
	return nil
}

func (r *Room) holder(token digest) *member {
	return r.find(func(m *member) bool { return !m.gone() && m.Token == token })
}

func (r *Room) numbered(id MemberID) *member {
	return r.find(func(m *member) bool { return m.ID == id })
}

func (r *Room) at(seat bang.Seat) *member {
	return r.find(func(m *member) bool { return m.Seat == seat })
}

// players returns those who want a seat at the next deal, in the order that they came.
func (r *Room) players() []*member {
	return slices.DeleteFunc(slices.Clone(r.Members), func(m *member) bool { return m.Watches || m.gone() })
}

// Arrival is somebody who wants to join.
type Arrival struct {
	Name string
	// Waits accepts a table that has started, or is full, and a seat when there is one.
	Waits bool
	// Watches wants no seat.
	Watches bool
}

// Join admits somebody, and returns their token.
func (r *Room) Join(arrival Arrival) (token Token, err error) {
	err = r.change(func() (err error) {
		token, err = r.admit(arrival)
		return err
	})
	return token, err
}

func (r *Room) admit(arrival Arrival) (Token, error) {
	name, err := tidy(arrival.Name, LongestName, ErrLongName, ErrNoName)
	started, full := r.phase() != Lobby, !arrival.Watches && len(r.players()) >= r.Settings.Players
	switch {
	case err != nil:
		return "", err
	case started && !arrival.Waits:
		return "", ErrStarted
	case !started && full, len(r.Members) >= mostMembers:
		return "", ErrFull
	}
	token := newToken()
	r.LastID++
	joined := &member{Token: token.digest(), seen: time.Now(), Member: Member{
		ID: r.LastID, Name: r.unlikeOthers(name), Seat: bang.NoSeat, Watches: arrival.Watches,
		Owner: r.find(func(m *member) bool { return m.Owner }) == nil,
	}}
	r.Members = append(r.Members, joined)
	r.announce(Joined, joined, "")
	return token, nil
}

// unlikeOthers numbers a name that somebody at the table, or a bot, has already.
func (r *Room) unlikeOthers(name string) string {
	names := slices.Clone(r.hall.botNames)
	for _, m := range r.Members {
		names = append(names, m.Name)
	}
	own := name
	for n := 2; slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, own) }); n++ {
		own = name + " " + strconv.Itoa(n)
	}
	return own
}

// Leave gives up a place. A bot plays the seat out.
func (r *Room) Leave(token Token) error {
	return r.as(token, func(me *member) error {
		r.dismiss(me, Left)
		return nil
	})
}

// Remove makes somebody else leave.
func (r *Room) Remove(owner Token, id MemberID) error {
	return r.asOwner(owner, func() error {
		m := r.numbered(id)
		if m == nil || m.gone() {
			return ErrNoMember
		}
		r.dismiss(m, Removed)
		return nil
	})
}

func (r *Room) dismiss(m *member, how MessageKind) {
	r.announce(how, m, "")
	m.Token, m.Away = "", true
	if m.Owner {
		m.Owner = false
		if heir := r.nextAfter(m, r.present, func(*member) bool { return true }); heir != nil {
			r.crown(heir)
		}
	}
	if r.phase() != Playing || m.Seat == bang.NoSeat {
		r.forget(m)
	}
}

func (r *Room) forget(m *member) {
	r.Members = slices.DeleteFunc(r.Members, func(other *member) bool { return other == m })
}

// nextAfter returns the next member who passes the first test that anybody passes, or nil.
func (r *Room) nextAfter(m *member, tests ...func(*member) bool) *member {
	i := slices.Index(r.Members, m)
	for _, fits := range tests {
		for _, other := range slices.Concat(r.Members[i+1:], r.Members[:i]) {
			if !other.gone() && fits(other) {
				return other
			}
		}
	}
	return nil
}

func (r *Room) crown(heir *member) {
	for _, m := range r.Members {
		m.Owner = m == heir
	}
	r.announce(NowOwner, heir, "")
}

// Hand gives one member's place, with its name, seat and score, to the device of another who has no
// seat. The old token stops working, and everybody is told.
func (r *Room) Hand(owner Token, from, to MemberID) error {
	return r.asOwner(owner, func() error {
		place, device := r.numbered(from), r.numbered(to)
		switch {
		case place == nil || device == nil || device.gone() || place == device:
			return ErrNoMember
		case r.phase() == Playing && device.Seat != bang.NoSeat:
			return ErrHasSeat
		}
		place.Token, place.Away, place.Owner, place.seen = device.Token, false, place.Owner || device.Owner, time.Now()
		r.forget(device)
		r.announce(Handed, place, "")
		r.restartPatience(place)
		return nil
	})
}

// SetWatching says whether a member wants no seat from the next deal on.
func (r *Room) SetWatching(token Token, watches bool) error {
	return r.as(token, func(me *member) error {
		if me.Watches && !watches && r.phase() == Lobby && len(r.players()) >= r.Settings.Players {
			return ErrFull
		}
		me.Watches, r.unsaved = watches, true
		return nil
	})
}

// Configure changes the settings, by way of a function that is handed the present ones.
func (r *Room) Configure(owner Token, change func(*Settings) error) error {
	return r.asOwner(owner, func() error {
		settings := r.Settings
		if err := change(&settings); err != nil {
			return err
		}
		if err := settings.check(); err != nil {
			return err
		}
		if settings.Players < min(r.Settings.Players, len(r.players())) {
			return ErrPlayers
		}
		r.Settings, r.unsaved = settings, true
		return nil
	})
}

// Knows reports whether token is a member's.
func (r *Room) Knows(token Token) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.holder(token.digest()) != nil
}
