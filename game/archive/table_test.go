package archive_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/internal/archivetest"
)

func TestTheSpecialDiceStayOutOfTheDiceChart(t *testing.T) {
	st, special := open(t), 0
	for seed := range uint64(12) {
		setup, err := bang.RulesOf(bang.Modules()...).Shuffle(6, seed)
		require.NoError(t, err)
		session := archivetest.TableOf(t, setup, archivetest.ToTheEnd)
		var want archive.Faces
		session.Replay(session.Step(), func(_ *bang.Game, _ bang.Move, events []bang.Event) {
			for _, event := range events {
				thrown, _ := event.(bang.Thrown)
				for position := range thrown.Thrown.Each() {
					if row := thrown.Row(); row.Die(position) == dice.Plain {
						want[row.Face(position)-dice.Arrow]++
					} else {
						special++
					}
				}
			}
		})
		assert.Equal(t, want, archive.Read(keep(t, st, session)).Table.Dice.Bots)
	}
	assert.Positive(t, special)
}

func TestAGameAtOneScreenIsNobodysAndKeepsItsSecrets(t *testing.T) {
	session := archivetest.Party(t, 1, 5, "Ann", "Bo")
	st := open(t)
	keep(t, st, session)
	got := list(t, st)[0]
	assert.Equal(t, []any{2, true, roles.Secret, bang.Driver("hard")}, []any{got.Table.People(), got.Table.Seated(), got.Table.Role, got.Table.Level})
	for _, seat := range got.Table.Seats {
		assert.Equal(t, roles.Secret, seat.Role)
	}
	session.Resign()
	assert.Equal(t, archive.Shared, list(t, st)[0].Result)
	assert.Empty(t, archive.Count(list(t, st)).All.ByGame)
}

func TestAGameOverANetworkIsThatOfTheNotedSeat(t *testing.T) {
	st := open(t)
	session := archivetest.Party(t, 0, archivetest.ToTheEnd, "Ann", "Bo")
	session.SetNote(record.NoteSeat, "1")
	got := archive.Read(keep(t, st, session))
	assert.Equal(t, []any{"Bo", session.Game().Setup().Chairs[1].Role}, []any{got.Table.Name, got.Table.Role})
	assert.Equal(t, session.Game().Table().Outcome.Winners.Has(1), got.Result == archive.Won)

	counted := archive.Count([]archive.Summary{got, got})
	assert.Equal(t, 2, counted.All.ByGame[record.Bang].Played)
	assert.Equal(t, 2*got.Table.Dice.Bots.Total(), counted.Dice.Bots.Total(), "seed 0 is no shared seed")
}

func TestEveryGameIsOnTheList(t *testing.T) {
	for _, kind := range record.Kinds() {
		session, err := archive.Open(record.Record{Game: kind})
		require.Error(t, err)
		require.NotErrorIs(t, err, record.ErrNotRecord)
		assert.Nil(t, session)
	}
	session, err := archive.Open(archivetest.Duel(t, 1, archivetest.ToTheEnd).Record())
	require.NoError(t, err)
	assert.True(t, session.Over())
}
