// Package bangtest lets tests write a position as a line of text.
package bangtest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
)

var initials = map[byte]roles.Role{'S': roles.Sheriff, 'D': roles.Deputy, 'O': roles.Outlaw, 'R': roles.Renegade}

// Setup reads seats such as "S O3 *D/2 R5/1:el-gringo". Each is a role's initial, then if need be its
// life, "/" and its arrows, and ":" and its character. A star marks whose turn it is, and a
// "^" after the figures who holds the Chief's Arrow. A word such as "+dice,ghost" switches modules on,
// and with the Ghost's the first seat that is out is the Ghost.
func Setup(t testing.TB, seats string) bang.Setup {
	t.Helper()
	setup := bang.Setup{Turn: bang.NoSeat}
	for word := range strings.FieldsSeq(seats) {
		if modules, ok := strings.CutPrefix(word, "+"); ok {
			require.NoError(t, setup.Rules.UnmarshalText([]byte(modules)))
			continue
		}
		word, starred := strings.CutPrefix(word, "*")
		if starred {
			setup.Turn = bang.Seat(len(setup.Chairs))
		}
		setup.Chairs = append(setup.Chairs, chair(t, word))
	}
	out := slices.IndexFunc(setup.Chairs, func(c bang.Chair) bool { return c.Wounds == c.MaxLife() })
	if out >= 0 && setup.Rules.Has(bang.ModuleGhost) && len(setup.Chairs) >= bang.GhostPlayers {
		setup.Chairs[out].Ghost = true
	}
	return setup
}

func chair(t testing.TB, word string) bang.Chair {
	number := func(text string) int {
		n, err := strconv.Atoi(text)
		require.NoError(t, err)
		return n
	}
	chair := bang.Chair{Role: initials[word[0]], Character: characters.Plain}
	figures, character, named := strings.Cut(word[1:], ":")
	if named {
		var err error
		chair.Character, err = characters.Parse(character)
		require.NoError(t, err)
	}
	figures, chair.Chief = strings.CutSuffix(figures, "^")
	life, arrows, armed := strings.Cut(figures, "/")
	if life != "" {
		chair.Wounds = chair.MaxLife() - number(life)
	}
	if armed {
		chair.Arrows = number(arrows)
	}
	return chair
}

// Session starts a game from seats, as [Setup] reads them, and plays moves, separated by commas.
func Session(t testing.TB, seats, moves string) *bang.Session {
	t.Helper()
	session, err := bang.NewSession(Setup(t, seats))
	require.NoError(t, err)
	Play(t, session, moves)
	return session
}

// Play makes moves, separated by commas, and returns their events.
func Play(t testing.TB, session *bang.Session, moves string) []bang.Event {
	t.Helper()
	var all []bang.Event
	for text := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
		move, err := bang.ParseMove(text)
		require.NoError(t, err)
		events, err := session.Play(session.Step(), move)
		require.NoError(t, err)
		all = append(all, events...)
	}
	return all
}

// Dealt starts a game of that many players, dealt from seed.
func Dealt(t testing.TB, players int, seed uint64) *bang.Session {
	t.Helper()
	return DealtWith(t, 0, players, seed)
}

// DealtWith is [Dealt] for a game with those rules.
func DealtWith(t testing.TB, rules bang.Rules, players int, seed uint64) *bang.Session {
	t.Helper()
	setup, err := rules.Shuffle(players, seed)
	require.NoError(t, err)
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	return session
}

// AllRules returns every combination of modules, the base game first.
func AllRules() []bang.Rules {
	all := make([]bang.Rules, 1<<len(bang.Modules()))
	for i := range all {
		all[i] = bang.Rules(i)
	}
	return all
}

// Redeal returns the same game with the roles that viewer cannot see passed one secret seat along.
func Redeal(t testing.TB, session *bang.Session, viewer bang.Seat) *bang.Session {
	t.Helper()
	setup, view := session.Game().Setup(), session.Game().View(viewer)
	var last *bang.Chair
	for seat := range view.Seats().Each() {
		if view.RoleOf(seat) != roles.Secret {
			continue
		}
		if chair := &setup.Chairs[seat]; last == nil {
			last = chair
		} else {
			last.Role, chair.Role = chair.Role, last.Role
		}
	}
	twin, err := bang.NewSession(setup)
	require.NoError(t, err)
	for _, move := range session.Moves() {
		_, err := twin.Play(twin.Step(), move)
		require.NoError(t, err)
	}
	return twin
}
