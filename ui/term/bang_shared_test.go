package term

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
)

// anyAnswer is lines of which one answers whatever is asked, at a table of any size.
const anyAnswer = "\nstay\nno\nplain\n1\n2\n3\n4\n5\n6\n7\n8\n"

// shareBang returns what several people see together, and what each is shown alone.
func shareBang(t *testing.T, st *store.Store, input string, game func(*Console) error) (shared, private string) {
	t.Helper()
	var out, errs strings.Builder
	require.NoError(t, NewConsole(strings.NewReader(input), &out, &errs, st).Run(game))
	return out.String(), errs.String()
}

func people(count, players int) host.Options {
	names := strings.Fields("Ann Bo Cal Di Ed Flo Gus Hal")
	options := host.Options{Players: players, Name: names[0], Level: ai.Easy, Seed: uint64(count)}
	for i, name := range names[1:count] {
		options.Others[i] = host.Other{Person: true, Name: name}
	}
	return options
}

func TestSeveralPeoplePlayAWholeGameWithABreak(t *testing.T) {
	for _, options := range []host.Options{people(2, 5), people(3, 3), people(8, 8)} {
		st := store.Open(t.TempDir())
		first, _ := shareBang(t, st, strings.Repeat(anyAnswer, 4), func(c *Console) error { return c.PlayBang(t.Context(), options) })
		rest, private := shareBang(t, st, strings.Repeat(anyAnswer, 1000), func(c *Console) error { return c.ResumeBang(t.Context()) })
		assert.Empty(t, private, "nobody asked to see a role again")
		assert.Contains(t, first+rest, "Ann, your move (Enter: roll):")
		assert.Contains(t, first+rest, "Bo, your move:")
		assert.NotContains(t, first+rest, "(you)")

		saved, err := store.Load(st.Current(record.Bang), bang.OpenSession)
		require.NoError(t, err)
		assert.True(t, saved.Session.Game().Over())
		assert.Zero(t, saved.Session.Hints())
		assert.Less(t, saved.Session.Record().Version, 2, "the first release can open it")
	}
}

func TestEachPersonIsShownTheirRoleInPrivate(t *testing.T) {
	options := people(4, 4)
	shared, private := shareBang(t, store.Open(t.TempDir()), strings.Repeat("\n", 6), func(c *Console) error { return c.PlayBang(t.Context(), options) })
	assert.Equal(t, 3, strings.Count(shared, "look away"), "the Sheriff has no secret")
	assert.Equal(t, 2, strings.Count(private, ", an Outlaw."))
	assert.Equal(t, 1, strings.Count(private, ", a Renegade."))
	assert.NotContains(t, shared, ", an Outlaw.")
}

func TestDealingTheRolesAgainChangesNoLineThatIsShared(t *testing.T) {
	// Every command is tried between the moves, by every person in turn.
	const commands = "help\nhint\nroles\nwhy 2\nodds\nodds 1 2\nguess 2 outlaw\ntable\ncards\nlog\nundo\naccuse 3\ngoal\n\n\ngoal 2\n\n\n"
	for seed := range uint64(4) {
		setup, err := bang.Rules(15*(seed%2)).Shuffle(5+int(seed%4), seed)
		require.NoError(t, err)
		// One bot sits in, and keeps its role: its moves may follow from that.
		var secret []int
		for seat := range setup.Chairs {
			chair := &setup.Chairs[seat]
			if chair.Driver = ai.Normal.Driver(); seat > 0 {
				chair.Driver, chair.Name = bang.Person, "Person "+string(rune('A'+seat))
			}
			if seat > 0 && chair.Role != roles.Sheriff {
				secret = append(secret, seat)
			}
		}
		transcript := func() (shared, private string) {
			session, err := bang.NewSession(setup)
			require.NoError(t, err)
			st := store.Open(t.TempDir())
			require.NoError(t, st.Keep(session).Wait())
			shared, private = shareBang(t, st, strings.Repeat(commands+anyAnswer+anyAnswer, 12), func(c *Console) error { return c.ResumeBang(t.Context()) })
			shared, _, _ = strings.Cut(shared, " is out, and was ") // from here on the rules show a role
			return shared, private
		}
		shared, private := transcript()
		for i, seat := range secret[1:] {
			a, b := &setup.Chairs[secret[i]], &setup.Chairs[seat]
			a.Role, b.Role = b.Role, a.Role
		}
		sharedAgain, privateAgain := transcript()
		require.Greater(t, strings.Count(shared, "'s turn."), 4)
		assert.Equal(t, shared, sharedAgain, "seed %d", seed)
		assert.NotEqual(t, private, privateAgain, "seed %d", seed)
	}
}

func TestAnAccentTellsTwoPeopleApart(t *testing.T) {
	setup := bangTable(characters.Plain)
	setup.Chairs[2].Name = "José"
	setup.Chairs[3].Driver, setup.Chairs[3].Name = bang.Person, "Jose"
	_, saved := resumeBang(t, setup, "roll B G D D D", "jose")
	require.Len(t, saved.Moves(), 2)
	assert.Equal(t, bang.Heal(3), saved.Moves()[1])
	assert.Equal(t, bang.Seat(3), seatOf(saved, "JOSE"))
}
