package stats_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/archive"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/archivetest"
	"saloon/internal/stats"
)

func TestEachPersonAtOneScreenHasTheirOwnResult(t *testing.T) {
	st := store.Open(t.TempDir())
	defer st.Wait()
	var won [2]int
	for seed := range uint64(6) {
		session := archivetest.Party(t, seed, archivetest.ToTheEnd, "Ann", []string{"Bo", "bo"}[seed%2])
		st.Keep(session)
		for seat := range (session.Game().Table().Outcome.Winners & 0b11).Each() {
			won[seat]++
		}
	}
	givenUp := archivetest.Party(t, 9, 3, "Cal", "Bo")
	givenUp.Resign()
	st.Keep(givenUp)
	games, err := archive.List(t.Context(), st)
	require.NoError(t, err)

	people := stats.People(games)
	require.Len(t, people, 3)
	assert.Equal(t, []string{"Ann", "Cal"}, people[1:])
	for seat, name := range []string{"Ann", "BO"} {
		assert.Equal(t, archive.Tally{Played: 6, Won: won[seat]}, archive.Count(stats.PlayedBy(games, name)).All.ByGame[record.Bang])
	}
	assert.Len(t, stats.PlayedBy(games, "Cal"), 1)
}

func TestWinsStandBesideWhatTheRoleUsuallyWins(t *testing.T) {
	game := func(role roles.Role, result archive.Result) archive.Summary {
		s := archive.Summary{Game: record.Bang, Result: result, Table: archive.Table{Players: 5, Level: "easy", Role: role, Character: characters.Plain}}
		s.Table.Seats[0] = archive.Seat{Regular: regulars.Dusty, Role: roles.Deputy}
		return s
	}
	games := []archive.Summary{game(roles.Sheriff, archive.Won), game(roles.Outlaw, archive.Lost), game(roles.Outlaw, archive.Unfinished)}
	sheriff, outlaw := stats.Usual(ai.Easy, 5, roles.Sheriff), stats.Usual(ai.Easy, 5, roles.Outlaw)
	assert.Equal(t, map[characters.ID]stats.Wins{characters.Plain: {archive.Tally{Played: 2, Won: 1}, sheriff + outlaw}}, stats.ByCharacter(games))
	assert.Equal(t, map[regulars.ID]stats.Wins{regulars.Dusty: {archive.Tally{Played: 1}, outlaw}}, stats.ByRegular(games))
}

func TestTheUsualWinsOfATableAddUp(t *testing.T) {
	for _, level := range ai.AllLevels() {
		for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
			law := max(stats.Usual(level, players, roles.Sheriff), stats.Usual(level, players, roles.Deputy))
			renegades := float64(roles.Deck(players)[roles.Renegade]) * stats.Usual(level, players, roles.Renegade)
			slack := 0.005
			if players == roles.MinPlayers {
				slack = 0.11 // the last two can fall together, and then nobody wins
			}
			assert.InDelta(t, 1, law+renegades+stats.Usual(level, players, roles.Outlaw), slack, "%v, %d players", level, players)
		}
	}
}
