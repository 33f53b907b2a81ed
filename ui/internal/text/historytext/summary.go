// Package historytext puts saved games and their statistics into words, for window and terminal.
package historytext

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/ui/internal/text/cazadortext"
	"saloon/ui/internal/text/dragonstext"
	"saloon/ui/internal/text/plain"
)

// Game names a kind of game.
func Game(kind record.Kind) string {
	switch kind {
	case record.Bang:
		return "BANG!"
	case record.Cazador:
		return "El Cazador"
	case record.Dragons:
		return "Dragon Trainers"
	}
	return "Unreadable file"
}

// Headline says in a few words what a game was.
func Headline(s *archive.Summary) string {
	switch s.Game {
	case record.Bang:
		if !s.Table.Seated() {
			return "A table of bots"
		}
		return s.Table.Character.Name() + ", " + Title(s.Table.Role.String())
	case record.Cazador:
		if s.Hunt.Fair {
			return Size(s.Hunt.Size) + " fair hunt"
		}
		return Size(s.Hunt.Size) + " classic hunt"
	case record.Dragons:
		return dragonstext.Rival(s.Duel.Rival)
	}
	return FileName(s)
}

// FileName returns the name of a game's file, without its folder.
func FileName(s *archive.Summary) string { return plain.Printable(filepath.Base(s.Path)) }

// Size names a board's size.
func Size(size cazador.Size) string { return fmt.Sprintf("%d×%d", size, size) }

// Brief adds the set-up, the score and whatever sets a game apart in the statistics.
func Brief(s *archive.Summary) string {
	var parts []string
	switch s.Game {
	case record.Bang:
		parts = []string{Count(s.Table.Players, "player"), strings.TrimSpace(plain.Printable(string(s.Table.Level)) + " bots")}
	case record.Cazador:
		parts = []string{preyCaught(s.Hunt) + " prey"}
		if s.Hunt.Played > 0 {
			parts = append(parts, cazadortext.Clock(s.Hunt.Played))
		}
	case record.Dragons:
		parts = []string{s.Duel.Format, fmt.Sprintf("%d–%d", s.Duel.Score.Won, s.Duel.Score.Lost)}
	default:
		return Cause(s.Fault)
	}
	if s.Hints > 0 {
		parts = append(parts, Count(s.Hints, "hint"))
	}
	if s.Practice {
		parts = append(parts, "practice")
	}
	if s.Opened {
		parts = append(parts, "opened file")
	}
	return strings.Join(parts, ", ")
}

func preyCaught(hunt archive.Hunt) string {
	return fmt.Sprintf("%d of %d", hunt.Score.CP, hunt.Size.Animals())
}

// Result says in one word how a game stands.
func Result(s *archive.Summary) string {
	_, newer := errors.AsType[*record.VersionError](s.Fault)
	switch {
	case newer:
		return "Too new"
	case s.Fault != nil:
		return "Damaged"
	case s.Resigned:
		return "Resigned"
	}
	return Title(s.Result.String())
}

// Fact is one labelled detail of a game.
type Fact struct{ Label, Value string }

// Facts lists a game's details. Like the summary, they give away no secret.
func Facts(s *archive.Summary) []Fact {
	var facts []Fact
	switch s.Game {
	case record.Bang:
		facts = []Fact{{"Player", s.Table.Name}, {"Table", Count(s.Table.Players, "player")}, {"Bots", Title(string(s.Table.Level))}}
		if s.Finished() && !s.Resigned {
			facts = append(facts, Fact{"Winners", Title(s.Table.Winners.String())})
		}
	case record.Cazador:
		facts = []Fact{{"Hunter", s.Hunt.Hunter}, {"Prey caught", preyCaught(s.Hunt)}, {"Health", fmt.Sprint(s.Hunt.Score.HP, " HP")}}
		if s.Hunt.Played > 0 {
			facts = append(facts, Fact{"Time", cazadortext.Clock(s.Hunt.Played)})
		}
	case record.Dragons:
		score := s.Duel.Score
		facts = []Fact{{"Format", Title(s.Duel.Format)}, {"Won", Number(score.Won)}, {"Lost", Number(score.Lost)}, {"Tied", Number(score.Tied)}}
	}
	shown := facts[:0]
	for _, fact := range facts {
		if fact.Value != "" {
			shown = append(shown, Fact{fact.Label, plain.Printable(fact.Value)})
		}
	}
	return shown
}

// Standing says why the statistics leave a game out or count it apart, or else nothing.
func Standing(s *archive.Summary) string {
	switch {
	case s.Practice:
		return "A practice game: the statistics leave it out."
	case s.Opened:
		return "Opened from a file: the statistics leave it out."
	case !s.Counts():
		return "The statistics leave this game out."
	case s.Hints > 0:
		return "With " + Count(s.Hints, "hint") + ": the statistics count it apart."
	}
	return ""
}

// Cause says what is wrong with a file, without naming the file.
func Cause(fault error) string {
	if system, ok := errors.AsType[*fs.PathError](fault); ok {
		fault = system.Err
	} else if file, ok := errors.AsType[*store.FileError](fault); ok {
		fault = file.Err
	}
	return plain.Printable(strings.ReplaceAll(fault.Error(), "\n", "; "))
}

// Damage names the fault in a file, and what can still be done.
func Damage(s *archive.Summary) string {
	cause := Title(Cause(s.Fault)) + ". "
	if s.Game == "" {
		return cause + "The file is left as it is."
	}
	return cause + "The game is sound up to there, and the file is left as it is."
}

// SecretsWarning says what the file of an unfinished game gives away.
func SecretsWarning(kind record.Kind) string {
	secrets := map[record.Kind]string{
		record.Bang:    "every role, and the seed of the throws to come",
		record.Cazador: "where every animal hides",
		record.Dragons: "the seed of your rival's next dragons",
	}[kind]
	return "This game is not finished, and its file holds the secrets: " + secrets + ". Whoever reads it will know them."
}

// DeleteQuestion asks before a game is deleted.
func DeleteQuestion(s *archive.Summary) string {
	if s.Game == "" {
		return FileName(s) + " will be gone for good."
	}
	return fmt.Sprintf("Your game of %s from %s (%s) will be gone for good, from the statistics too.",
		Game(s.Game), Date(s.Started), Headline(s))
}
