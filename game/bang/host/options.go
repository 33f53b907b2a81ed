package host

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// What the host draws from a game's seed. The numbers are far from any step.
const (
	drawSeat uint64 = 1<<62 + iota
	drawPractice
)

// regularsStep is the step that the regulars are drawn at. Everybody sees who came, so that draw is one-way.
const regularsStep = -2

// Options is what a person chooses before a game.
type Options struct {
	Players int
	Name    string
	// Role is dealt at random if it is [roles.Secret].
	Role roles.Role
	// Character is dealt at random if it is [characters.Any].
	Character characters.ID
	// Level is how well every bot plays: [ai.Normal] if it is empty.
	Level ai.Level
	// Seed decides the deal, the person's seat and every throw.
	Seed uint64
	// Others is who sits in the other seats, clockwise from the person. Those past Players are unused.
	Others [bang.MaxSeats - 1]Other
	// Regulars lets regulars take the bots' seats for which none is named.
	Regulars bool
	// Rules says which modules are on.
	Rules bang.Rules
}

// Other is who sits in one more seat. Its zero value is a bot.
type Other struct {
	Person bool
	Name   string
	// Regular is which of the regulars a bot is, if any.
	Regular regulars.ID
}

// Why several people cannot be seated.
var (
	ErrNoName     = errors.New("with several people, each needs a name")
	ErrSameName   = errors.New("two people have the same name")
	ErrChosenRole = errors.New("with several people, nobody may choose a role")
)

func (o Options) setup() (bang.Setup, error) {
	setup, err := o.Rules.Shuffle(o.Players, o.Seed)
	if err != nil {
		return bang.Setup{}, err
	}
	level, err := ai.ParseLevel(string(cmp.Or(o.Level, ai.Normal)))
	if err != nil {
		return bang.Setup{}, err
	}
	draws := chance.At(o.Seed, drawSeat)
	seat := bang.Seat(draws.IntN(o.Players))
	setup.Chairs[seat].Driver, setup.Chairs[seat].Name = bang.Person, o.Name
	for i, other := range o.others() {
		chair := &setup.Chairs[(int(seat)+1+i)%o.Players]
		if chair.Driver = (regulars.Player{Level: level, Regular: other.Regular}).Driver(); other.Person {
			chair.Driver, chair.Name = bang.Person, other.Name
		}
	}
	err = cmp.Or(o.checkPeople(), setup.Grant(seat, o.Role, o.Character))
	return setup, err
}

// others returns who sits in the other seats, with the regulars who happen to come.
func (o Options) others() []Other {
	others := o.Others[:o.Players-1]
	if !o.Regulars {
		return others
	}
	coming := regulars.Fill(nil, len(regulars.All()), ai.SealedKeyFor(o.Seed, regularsStep))
	coming = slices.DeleteFunc(coming, func(id regulars.ID) bool { return slices.Contains(others, Other{Regular: id}) })
	for i, other := range others {
		if !other.Person && other.Regular == "" {
			others[i].Regular, coming = coming[0], coming[1:]
		}
	}
	return others
}

// checkPeople makes sure that a shared screen can tell its people apart, and that none of them
// knows another's role.
func (o Options) checkPeople() error {
	names := []string{asShown(o.Name)}
	for _, other := range o.Others[:o.Players-1] {
		if other.Person {
			names = append(names, asShown(other.Name))
		}
	}
	switch {
	case len(names) == 1:
		return nil
	case o.Role != roles.Secret:
		return ErrChosenRole
	case slices.Contains(names, ""):
		return ErrNoName
	}
	for i, name := range names {
		if slices.ContainsFunc(names[:i], func(earlier string) bool { return strings.EqualFold(earlier, name) }) {
			return fmt.Errorf("%w: %q", ErrSameName, name)
		}
	}
	return nil
}

// asShown takes out of a name what no screen shows: spare spaces, and how an accent is encoded.
func asShown(name string) string { return strings.Join(strings.Fields(norm.NFC.String(name)), " ") }
