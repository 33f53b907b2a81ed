package historytext_test

import (
	"errors"
	"io/fs"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"saloon/game/archive"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/ui/internal/text/historytext"
)

var english historytext.Words

func TestAGameInWords(t *testing.T) {
	type facts = []historytext.Fact
	for _, c := range []struct {
		summary archive.Summary
		want    []string
		facts   facts
	}{
		{
			archive.Summary{Game: record.Bang, Result: archive.Won, Hints: 2, Table: archive.Table{
				Players: 5, Level: "hard", Name: "A\nnn", Role: roles.Outlaw, Character: characters.Plain, Winners: roles.Outlaws,
			}},
			[]string{characters.Plain.Name() + ", Outlaw", "5 players, hard bots, 2 hints", "Won", ""},
			facts{{"Player", `A\nnn`}, {"Table", "5 players"}, {"Bots", "Hard"}, {"Winners", "Outlaws"}},
		},
		{
			archive.Summary{Game: record.Bang, Table: archive.Table{Players: 3}},
			[]string{"A table of bots", "3 players", "Unfinished", "This game is not in the statistics."},
			facts{{"Table", "3 players"}},
		},
		{
			archive.Summary{Game: record.Bang, Result: archive.Shared, Table: archive.Table{Players: 4, Winners: roles.Law, Seats: [8]archive.Seat{
				{Person: true, Name: "Ann", Role: roles.Sheriff, Won: true}, {Person: true, Name: "Bo\x1b", Role: roles.Outlaw},
			}}},
			[]string{`Ann and Bo\x1b`, "4 players", "Finished", ""},
			facts{{"Ann", "Sheriff, won"}, {`Bo\x1b`, "Outlaw, lost"}, {"Table", "4 players"}, {"Winners", "Sheriff's side"}},
		},
		{
			archive.Summary{Game: record.Cazador, Result: archive.Lost, Resigned: true, Practice: true, Hunt: archive.Hunt{
				Size: 10, Score: cazador.Score{HP: 70, CP: 3}, Played: 65 * time.Second,
			}},
			[]string{"10×10 classic hunt", "3 of 10 prey, 1:05, practice", "Resigned", "This is a practice game, so it is not in the statistics."},
			facts{{"Prey caught", "3 of 10"}, {"Health", "70 HP"}, {"Time", "1:05"}},
		},
		{
			archive.Summary{Game: record.Dragons, Result: archive.Tied, Opened: true, Duel: archive.Duel{
				Rival: dragons.Master, Format: "series of 2", Score: dragons.Score{Won: 1, Lost: 1},
			}},
			[]string{"The Master", "series of 2, 1–1, opened file", "Tied", "This game was opened from a file, so it is not in the statistics."},
			facts{{"Format", "Series of 2"}, {"Won", "1"}, {"Lost", "1"}, {"Tied", "0"}},
		},
		{
			archive.Summary{Path: "a\x1b.saloon", Fault: &fs.PathError{Op: "open", Path: "a", Err: fs.ErrPermission}},
			[]string{`a\x1b.saloon`, "permission denied", "Damaged", "This game is not in the statistics."},
			nil,
		},
	} {
		s := &c.summary
		assert.Equal(t, c.want, []string{english.Headline(s), english.Brief(s), english.Result(s), english.Standing(s)})
		assert.Equal(t, c.facts, english.Facts(s))
		assert.Contains(t, english.DeleteQuestion(s), english.Headline(s))
	}
}

func TestDamageSaysWhatIsLeft(t *testing.T) {
	s := &archive.Summary{Fault: &record.LineError{Line: 9, Err: errors.New("no such move")}}
	assert.Equal(t, "This file cannot be read (line 9: no such move). It is left as it is.", english.Damage(s))
	s.Game = record.Bang
	assert.Contains(t, english.Damage(s), "opened up to there")
	assert.Contains(t, english.SecretsWarning(s.Game), "every role")
}

func TestFigures(t *testing.T) {
	assert.Equal(t, "999 of 1,002,030", english.OutOf(999, 1_002_030))
	now := time.Date(2026, 3, 1, 0, 30, 0, 0, time.Local)
	for ago, want := range map[time.Duration]string{
		time.Minute: "Today, 00:29", time.Hour: "Yesterday, 23:30", 25 * time.Hour: "27 Feb 2026, 23:30",
	} {
		assert.Equal(t, want, english.When(now.Add(-ago), now))
	}
}

func TestTheVerdictOnTheDice(t *testing.T) {
	even := archive.Faces{100, 100, 100, 100, 100, 100}
	for person, want := range map[archive.Faces]string{
		{5}:                           "too early",
		even:                          "They look fair. Fair dice are at least this uneven about 99 times in 100",
		{133, 67, 100, 100, 100, 100}: "Probably. Fair dice are this uneven about 2 times in 100",
		{150, 50, 100, 100, 100, 100}: "They look uneven",
	} {
		assert.Contains(t, english.DiceVerdict(archive.Dice{Person: person, Bots: even}), want)
	}
}

func TestEveryGameHasItsWords(t *testing.T) {
	for _, kind := range record.Kinds() {
		assert.NotEqual(t, english.Game(""), english.Game(kind))
		assert.NotContains(t, english.Game(kind)+english.SecretsWarning(kind), "history.")
	}
}
