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
			[]string{characters.Plain.Name() + ", Outlaw", "5 players, hard bots, 2 hints", "Won", "With 2 hints: the statistics count it apart."},
			facts{{"Player", `A\nnn`}, {"Table", "5 players"}, {"Bots", "Hard"}, {"Winners", "Outlaws"}},
		},
		{
			archive.Summary{Game: record.Bang, Table: archive.Table{Players: 3}},
			[]string{"A table of bots", "3 players, bots", "Unfinished", "The statistics leave this game out."},
			facts{{"Table", "3 players"}},
		},
		{
			archive.Summary{Game: record.Cazador, Result: archive.Lost, Resigned: true, Practice: true, Hunt: archive.Hunt{
				Size: 10, Score: cazador.Score{HP: 70, CP: 3}, Played: 65 * time.Second,
			}},
			[]string{"10×10 classic hunt", "3 of 10 prey, 1:05, practice", "Resigned", "A practice game: the statistics leave it out."},
			facts{{"Prey caught", "3 of 10"}, {"Health", "70 HP"}, {"Time", "1:05"}},
		},
		{
			archive.Summary{Game: record.Dragons, Result: archive.Tied, Opened: true, Duel: archive.Duel{
				Rival: dragons.Master, Format: "series of 2", Score: dragons.Score{Won: 1, Lost: 1},
			}},
			[]string{"The Master", "series of 2, 1–1, opened file", "Tied", "Opened from a file: the statistics leave it out."},
			facts{{"Format", "Series of 2"}, {"Won", "1"}, {"Lost", "1"}, {"Tied", "0"}},
		},
		{
			archive.Summary{Path: "a\x1b.saloon", Fault: &fs.PathError{Op: "open", Path: "a", Err: fs.ErrPermission}},
			[]string{`a\x1b.saloon`, "permission denied", "Damaged", "The statistics leave this game out."},
			nil,
		},
	} {
		s := &c.summary
		assert.Equal(t, c.want, []string{historytext.Headline(s), historytext.Brief(s), historytext.Result(s), historytext.Standing(s)})
		assert.Equal(t, c.facts, historytext.Facts(s))
		assert.Contains(t, historytext.DeleteQuestion(s), historytext.Headline(s))
	}
}

func TestDamageSaysWhatIsLeft(t *testing.T) {
	s := &archive.Summary{Fault: &record.LineError{Line: 9, Err: errors.New("no such move")}}
	assert.Equal(t, "Line 9: no such move. The file is left as it is.", historytext.Damage(s))
	s.Game = record.Bang
	assert.Contains(t, historytext.Damage(s), "sound up to there")
	assert.Contains(t, historytext.SecretsWarning(s.Game), "every role")
}

func TestFigures(t *testing.T) {
	assert.Equal(t, "999 of 1,002,030", historytext.OutOf(999, 1_002_030))
	for share, want := range map[float64]string{0: "0%", 0.001: "1%", 0.666: "67%", 0.999: "99%", 1: "100%"} {
		assert.Equal(t, want, historytext.Percent(share))
	}
	now := time.Date(2026, 3, 1, 0, 30, 0, 0, time.Local)
	for ago, want := range map[time.Duration]string{
		time.Minute: "Today, 00:29", time.Hour: "Yesterday, 23:30", 25 * time.Hour: "27 Feb 2026, 23:30",
	} {
		assert.Equal(t, want, historytext.When(now.Add(-ago), now))
	}
}

func TestTheVerdictOnTheDice(t *testing.T) {
	even := archive.Faces{100, 100, 100, 100, 100, 100}
	for person, want := range map[archive.Faces]string{
		{5}:                           "too early",
		even:                          "no more than chance: fair dice stray this far, or further, about 99 times in 100",
		{133, 67, 100, 100, 100, 100}: "may well be chance: fair dice stray this far about 2 times in 100",
		{150, 50, 100, 100, 100, 100}: "more than chance usually gives",
	} {
		assert.Contains(t, historytext.DiceVerdict(archive.Dice{Person: person, Bots: even}), want)
	}
}
